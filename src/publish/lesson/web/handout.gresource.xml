<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilemoot/Tilemoot/handout">
    <file>board.js</file>
    <file>page.css</file>
    <file>page.html</file>
    <file>page.js</file>
    <file>quiz.js</file>
    <file>moves.js</file>
  </gresource>
</gresources>
