<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="bridges-castles" name="Bridges, Castles and Bazaars" group="major" rules="bridge castle">
  <!-- An inn has its effect when Inns & Cathedrals is in the game too. -->
  <symbol id="inn" name="Inn" plural="Inns" icon="inn"/>
  <!-- A bazaar has its effect when the set “bazaars” is in the game too. -->
  <symbol id="bazaar" name="Bazaar" plural="Bazaars"/>

  <tile id="A" count="2" edges="CCCC" symbols="bazaar" aka="BB/Cccc.b">
    <city sides="N E S W"/>
  </tile>
  <tile id="B" edges="CCRC" aka="BB/CCCR">
    <city sides="W"/>
    <city sides="N"/>
    <city sides="E"/>
    <road sides="S" to="city:E"/>
  </tile>
  <tile id="C" edges="CFRF" symbols="bazaar" aka="BB/CFR.b">
    <city sides="N"/>
    <road sides="S" to="field"/>
  </tile>
  <tile id="D" edges="FCFC" symbols="bazaar" aka="BB/CFc.b">
    <city sides="E W"/>
  </tile>
  <tile id="E" edges="FCFC" aka="BB/LCFc">
    <city sides="E W"/>
    <monastery/>
  </tile>
  <tile id="F" edges="FFFF" symbols="bazaar" aka="BB/F.b"/>
  <tile id="G" edges="FFRF" symbols="bazaar" aka="BB/R.bi">
    <road sides="S" to="field" symbols="inn"/>
  </tile>
  <tile id="H" edges="FRFC" aka="BB/CFR! BB/CFR!G">
    <city sides="W" symbols="no-castle"/>
    <road sides="E" to="city:W"/>
    <field sides="N" borders="W"/>
    <field sides="ENE" borders="W"/>
    <field sides="ESE S" borders="W"/>
  </tile>
  <tile id="I" edges="FRFR" aka="BB/LRFr">
    <road sides="E W"/>
    <monastery/>
  </tile>
  <tile id="J" edges="RFRF" symbols="bazaar" aka="BB/RFR.b">
    <road sides="N" to="field"/>
    <road sides="S" to="field" touches="road:N"/>
  </tile>
  <tile id="K" edges="RFRF" symbols="bazaar" aka="BB/RFR.bi">
    <road sides="N" to="field"/>
    <road sides="S" to="field" touches="road:N" symbols="inn"/>
  </tile>
</tileset>
