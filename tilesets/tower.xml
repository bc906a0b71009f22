<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="tower" name="The Tower" group="major" rules="tower">
  <tile id="A" edges="CCCC" aka="TO/CccC+">
    <city sides="N E W" symbols="pennant"/>
    <city sides="S"/>
    <tower/>
    <field id="inner1" borders="N S"/>
  </tile>
  <tile id="B" edges="CCRC" aka="TO/CccR">
    <city sides="N E W"/>
    <road sides="S" to="city:N"/>
    <tower/>
  </tile>
  <tile id="C" edges="CFFC" aka="TO/Cc">
    <city sides="N W"/>
    <tower/>
  </tile>
  <tile id="D" edges="CFFC" aka="TO/CC.2">
    <city sides="N"/>
    <city sides="W"/>
    <tower/>
  </tile>
  <tile id="E" count="2" edges="CFFF" aka="TO/C">
    <city sides="N"/>
    <tower/>
  </tile>
  <tile id="F" edges="CFRF" aka="TO/CFR">
    <city sides="N"/>
    <road sides="S" to="field" touches="city:N"/>
    <tower/>
  </tile>
  <tile id="G" edges="CFRR" aka="TO/RrC">
    <city sides="N"/>
    <road sides="S W"/>
    <tower/>
  </tile>
  <tile id="H" edges="CRCR" aka="TO/CRCr.2">
    <city sides="N"/>
    <city sides="S"/>
    <road sides="E W"/>
    <tower/>
  </tile>
  <tile id="I" edges="CRFC" aka="TO/CcR!">
    <city sides="N W"/>
    <road sides="E" to="city:N"/>
    <tower/>
    <field sides="ENE" borders="N"/>
    <field sides="ESE" borders="N"/>
    <field sides="S" borders="N"/>
  </tile>
  <tile id="J" edges="CRFR" aka="TO/RCr">
    <city sides="N"/>
    <road sides="E W" touches="city:N"/>
    <tower/>
  </tile>
  <tile id="K" edges="FFFF" aka="TO/F TO/FG">
    <tower/>
  </tile>
  <tile id="L" edges="FFFF" aka="TO/L">
    <monastery/>
    <tower/>
  </tile>
  <tile id="M" edges="FFRR" aka="TO/RR TO/RRG">
    <road sides="W" to="field"/>
    <road sides="S" to="field" touches="road:W"/>
    <tower/>
  </tile>
  <tile id="N" edges="RCRC" aka="TO/CRcr">
    <city sides="E W"/>
    <road sides="N S" touches="city:E"/>
    <tower/>
    <field sides="NNW" borders="E"/>
    <field sides="NNE" borders="E"/>
    <field sides="SSE" borders="E"/>
    <field sides="SSW" borders="E"/>
  </tile>
  <tile id="O" edges="RRFR" aka="TO/RRR">
    <road sides="W" to="field"/>
    <road sides="N" to="field" touches="road:W"/>
    <road sides="E" to="field" touches="road:W"/>
    <tower/>
  </tile>
  <tile id="P" edges="RRRR" aka="TO/RrRr.2">
    <road sides="N W"/>
    <road sides="E S"/>
    <tower/>
  </tile>
  <tile id="Q" edges="RRRR" aka="TO/RRRR.1">
    <road sides="N" to="field"/>
    <road sides="E" to="field"/>
    <road sides="S" to="field"/>
    <road sides="W" to="field"/>
    <tower/>
    <field sides="NNW WNW"/>
    <field sides="NNE ENE"/>
    <field sides="ESE SSE"/>
    <field sides="SSW WSW"/>
  </tile>
</tileset>
