<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilemoot/Tilemoot/position">
    <file>building-stage.ui</file>
    <file>palette.ui</file>
    <file>pile.ui</file>
    <file>position-view.ui</file>
    <file>random.ui</file>
    <file>sets.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/tilemoot/Tilemoot/icons/scalable/actions">
    <file>tm-dice-symbolic.svg</file>
    <file>tm-position-symbolic.svg</file>
  </gresource>
</gresources>
