<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilemoot/Tilemoot/export">
    <file>handout-dialog.ui</file>
  </gresource>
</gresources>
