<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilemoot/Tilemoot/teach">
    <file>compare-page.ui</file>
    <file>compare-side.ui</file>
    <file>course-bar.ui</file>
    <file>course-card.ui</file>
    <file>course-dialog.ui</file>
    <file>presentation.ui</file>
    <file>quiz-card.ui</file>
    <file>quiz-editor.ui</file>
    <file>reference.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
