<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilemoot/Tilemoot/puzzle">
    <file>find-dialog.ui</file>
    <file>mark-dialog.ui</file>
    <file>odds-panel.ui</file>
    <file>solver-panel.ui</file>
    <file>solving-page.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
