<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilemoot/Tilemoot/game">
    <file>advice-panel.ui</file>
    <file>new-game-dialog.ui</file>
    <file>opponent-bar.ui</file>
    <file>review-panel.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
