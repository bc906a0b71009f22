<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilemoot/Tilemoot/play">
    <file>manual-dialog.ui</file>
    <file>note-editor.ui</file>
    <file>tools.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/tilemoot/Tilemoot/icons/scalable/actions">
    <file>tm-arrow-symbolic.svg</file>
    <file>tm-ring-symbolic.svg</file>
    <file>tm-label-symbolic.svg</file>
    <file>tm-sum-symbolic.svg</file>
  </gresource>
</gresources>
