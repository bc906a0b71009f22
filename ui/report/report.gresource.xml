<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilemoot/Tilemoot/report">
    <file>balance-page.ui</file>
    <file>coverage-page.ui</file>
    <file>plan-panel.ui</file>
    <file>report-view.ui</file>
    <file>style.css</file>
    <file>subject.ui</file>
  </gresource>
  <gresource prefix="/org/tilemoot/Tilemoot/icons/scalable/actions">
    <file>tm-report-symbolic.svg</file>
  </gresource>
</gresources>
