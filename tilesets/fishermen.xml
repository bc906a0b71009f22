<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="fishermen" name="Fishermen" group="example"
         description="An invented example. The published Fishermen is the set “river-fishermen”.">
  <!-- Declaring a built-in terrain gives it rules. A stream with one side ends in a lake. -->
  <terrain id="river" name="Fishing" completed="tiles + count(fish)" final="tiles + count(fish)"/>
  <symbol id="fish" name="Fish" plural="Fish" icon="fish"/>

  <tile id="A" count="3" edges="FFSF">
    <river sides="S"/>
  </tile>
  <tile id="B" edges="FFSF">
    <river sides="S" symbols="fish"/>
  </tile>
  <tile id="C" edges="FSFS">
    <river sides="E W"/>
  </tile>
  <tile id="D" count="2" edges="FSFS">
    <river sides="E W" symbols="fish"/>
  </tile>
  <tile id="E" edges="FFSS">
    <river sides="S W"/>
  </tile>
  <tile id="F" edges="FFSS">
    <river sides="S W" symbols="fish"/>
  </tile>
  <tile id="G" edges="RSRS">
    <river sides="E W"/>
    <road sides="N S" touches="river:E"/>
  </tile>
  <tile id="H" edges="CSFS">
    <city sides="N"/>
    <river sides="E W"/>
  </tile>
  <tile id="I" edges="CFSF">
    <city sides="N"/>
    <river sides="S" symbols="fish"/>
  </tile>
  <tile id="J" edges="SRRS">
    <river sides="N W"/>
    <road sides="E S"/>
  </tile>
</tileset>
