<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="river-2" name="The River II" group="major" rules="river pig-herd" start="A"
         description="A longer river that forks and ends at a volcano, with a herd of pigs on one tile.">
  <!-- An inn has its effect when Inns & Cathedrals is in the game too. -->
  <symbol id="inn" name="Inn" plural="Inns" icon="inn"/>

  <tile id="A" edges="FSFF" aka="RI/s">
    <river sides="E"/>
  </tile>
  <tile id="B" edges="CSRS" aka="RI.2/CIRI">
    <city sides="N"/>
    <road sides="S" to="city:N" touches="river:E"/>
    <river sides="E W"/>
  </tile>
  <tile id="C" edges="CSSC" aka="RI.2/CcII+">
    <city sides="N W" symbols="pennant"/>
    <river sides="E S"/>
  </tile>
  <tile id="D" edges="FCFS" aka="RI.2/IFC">
    <city sides="E"/>
    <river sides="W" touches="city:E"/>
  </tile>
  <tile id="E" edges="FFFS" symbols="volcano" aka="RI.2/I.v">
    <river sides="W"/>
  </tile>
  <tile id="F" edges="FFSS" aka="RI.2/II RI.2/IIG">
    <river sides="S W"/>
  </tile>
  <tile id="G" edges="FSFS" aka="RI.2/LIFI">
    <river sides="E W"/>
    <monastery/>
  </tile>
  <tile id="H" edges="RRSS" aka="RI.2/RrII">
    <road sides="N E"/>
    <river sides="S W"/>
  </tile>
  <tile id="I" edges="SCSC" aka="RI.2/CIcI">
    <city sides="E W"/>
    <river sides="N S" touches="city:E"/>
    <field sides="NNE SSE" borders="E"/>
    <field sides="NNW SSW" borders="E"/>
  </tile>
  <tile id="J" edges="SFFS" aka="RI.2/II+">
    <river sides="N W"/>
    <field sides="NNE E S WSW" symbols="pig-herd"/>
    <field sides="NNW WNW"/>
  </tile>
  <tile id="K" edges="SRSR" aka="RI.2/RIrI">
    <road sides="E W" touches="river:N" symbols="inn"/>
    <river sides="N S"/>
  </tile>
  <tile id="L" edges="SSFS" aka="RI.2/III">
    <river sides="N E W"/>
  </tile>
</tileset>
