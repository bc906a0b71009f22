<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilemoot/Tilemoot/tiles">
    <file>choice-page.ui</file>
    <file>edge-button.ui</file>
    <file>part-form.ui</file>
    <file>picture-button.ui</file>
    <file>rule-list.ui</file>
    <file>rules-page.ui</file>
    <file>sample-board.ui</file>
    <file>start-page.ui</file>
    <file>symbol-list.ui</file>
    <file>tile-card.ui</file>
    <file>tile-form.ui</file>
    <file>tile-grid.ui</file>
    <file>tile-page.ui</file>
    <file>tiles-view.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
