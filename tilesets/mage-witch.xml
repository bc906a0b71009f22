<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="mage-witch" name="Mage &amp; Witch" group="mini" rules="mage-witch">
  <tile id="A" edges="CCRC" symbols="magic" aka="MW/CCCR.3">
    <city sides="W"/>
    <city sides="N"/>
    <city sides="E"/>
    <road sides="S" to="city:E"/>
  </tile>
  <tile id="B" edges="CCRC" symbols="magic" aka="MW/CccR.1">
    <city sides="N E W"/>
    <road sides="S" to="city:N"/>
  </tile>
  <tile id="C" edges="CFCF" symbols="magic" aka="MW/CFC">
    <city sides="N"/>
    <city sides="S"/>
  </tile>
  <tile id="D" edges="CRRC" symbols="magic" aka="MW/CcRr.1">
    <city sides="N W"/>
    <road sides="E S"/>
  </tile>
  <tile id="E" edges="CRRC" symbols="magic" aka="MW/CCRr.2 MW/CCRrG">
    <city sides="N"/>
    <city sides="W"/>
    <road sides="E S"/>
  </tile>
  <tile id="F" edges="CRRR" symbols="magic" aka="MW/CRRR.3">
    <city sides="N"/>
    <road sides="E" to="junction"/>
    <road sides="S" to="junction"/>
    <road sides="W" to="junction"/>
  </tile>
  <tile id="G" edges="CRRR" symbols="magic" aka="MW/CRRr.2">
    <city sides="N"/>
    <road sides="E" to="city:N"/>
    <road sides="S W"/>
  </tile>
  <tile id="H" edges="RCRC" symbols="magic" aka="MW/CRcR">
    <city sides="E W"/>
    <road sides="N" to="city:E"/>
    <road sides="S" to="city:E"/>
  </tile>
</tileset>
