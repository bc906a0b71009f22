<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="own-europe" name="A straight road of Europe" rules="europe church">
  <trigger id="penalty" name="Toll" when="placed" symbol="europe">
    <points amount="1"/>
  </trigger>
  <tile id="A" symbols="europe">
    <road sides="E W"/>
  </tile>
</tileset>
