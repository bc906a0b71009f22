<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilemoot/Tilemoot/document">
    <file>document-bar.ui</file>
    <file>problem-list.ui</file>
    <file>problem-row.ui</file>
    <file>xml-pane.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/tilemoot/Tilemoot/icons/scalable/status">
    <file>tm-problem-error.svg</file>
    <file>tm-problem-warning.svg</file>
  </gresource>
</gresources>
