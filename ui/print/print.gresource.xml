<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilemoot/Tilemoot/print">
    <file>menu.ui</file>
    <file>output-dialog.ui</file>
  </gresource>
</gresources>
