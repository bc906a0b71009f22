<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="wolf" name="The Wolf" rules="wolf">
  <tile id="A" count="4" edges="FRFR" symbols="fold">
    <road sides="E W"/>
  </tile>
  <tile id="B" count="4" edges="CFFF" symbols="fold">
    <city sides="N"/>
  </tile>
</tileset>
