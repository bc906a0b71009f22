<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="river" name="The River" group="base" rules="river" start="A">
  <tile id="A" edges="FSFF" aka="RI/s">
    <river sides="E"/>
  </tile>
  <tile id="B" edges="CSCS" aka="RI.1/CICI">
    <city sides="N"/>
    <city sides="S"/>
    <river sides="E W"/>
  </tile>
  <tile id="C" edges="CSRS" aka="RI.1/CIRI">
    <city sides="N"/>
    <road sides="S" to="city:N" touches="river:E"/>
    <river sides="E W"/>
  </tile>
  <tile id="D" edges="CSSC" aka="RI.1/CcII">
    <city sides="N W"/>
    <river sides="E S"/>
  </tile>
  <tile id="E" edges="FFFS" aka="RI.1/I.e">
    <river sides="W"/>
  </tile>
  <tile id="F" count="2" edges="FFSS" aka="RI.1/II RI.1/IIG">
    <river sides="S W"/>
  </tile>
  <tile id="G" count="2" edges="FSFS" aka="RI.1/IFI">
    <river sides="E W"/>
  </tile>
  <tile id="H" edges="FSRS" aka="RI.1/LIRI">
    <road sides="S" to="monastery" touches="river:E"/>
    <river sides="E W"/>
    <monastery/>
  </tile>
  <tile id="I" edges="RRSS" aka="RI.1/RrII">
    <road sides="N E"/>
    <river sides="S W"/>
  </tile>
  <tile id="J" edges="SRSR" aka="RI.1/RIrI">
    <road sides="E W" touches="river:N"/>
    <river sides="N S"/>
  </tile>
</tileset>
