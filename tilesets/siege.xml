<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="siege" name="Siege" group="mini" rules="siege escape">
  <value id="besieged" name="Siege" on="city" if="count(siege)" each="-1"/>

  <tile id="A" edges="CCFC" aka="SI.BE/Ccc">
    <city sides="N E W" symbols="siege"/>
  </tile>
  <tile id="B" edges="CFRC" aka="SI.BE/RCc">
    <city sides="N W" symbols="siege"/>
    <road sides="S" to="city:N"/>
  </tile>
  <tile id="C" edges="CFRF" aka="SI.BE/CFR">
    <city sides="N" symbols="siege"/>
    <road sides="S" to="city:N"/>
  </tile>
  <tile id="D" edges="CFRR" aka="SI.BE/RrC">
    <city sides="N" symbols="siege"/>
    <road sides="S W"/>
  </tile>
  <tile id="E" edges="CRFC" aka="SI.BE/CcR">
    <city sides="N W" symbols="siege"/>
    <road sides="E" to="city:N"/>
  </tile>
  <tile id="F" edges="CRRF" aka="SI.BE/CRr">
    <city sides="N" symbols="siege"/>
    <road sides="E S"/>
  </tile>
  <tile id="G" edges="CFFC" aka="SI.CA/Cc">
    <city sides="N W" symbols="siege"/>
  </tile>
  <tile id="H" edges="CFFF" aka="SI.CA/C">
    <city sides="N" symbols="siege"/>
  </tile>
  <tile id="I" edges="CRFR" aka="SI.CA/RCr">
    <city sides="N" symbols="siege"/>
    <road sides="E W"/>
  </tile>
  <tile id="J" edges="CRRC" aka="SI.CA/CcRr">
    <city sides="N W" symbols="siege"/>
    <road sides="E S"/>
  </tile>
</tileset>
