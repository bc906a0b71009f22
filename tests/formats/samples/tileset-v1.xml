<?xml version="1.0" encoding="UTF-8"?>
<!-- Every part of format version 1. Later versions must read this file as it is. -->
<tileset format="1" id="mill" name="Mühlbach &amp; Mill" author="Tilemoot’s tests" rules="plague wagon" start="gate">
  <tile id="gate" count="3" edges="CFRF" aka="XX/One XX/Two">
    <city sides="N" symbols="pennant pennant"/>
    <road sides="S" to="city:N"/>
  </tile>
  <!-- The road bridges the stream. -->
  <tile id="bridge" edges="RSRS">
    <road sides="N S" touches="river:E"/>
    <river sides="E W"/>
  </tile>
  <tile id="door" symbols="plague-source">
    <monastery/>
    <road sides="S"/>
    <river sides="N"/>
  </tile>
  <tile id="fork" count="2">
    <road sides="E"/>
    <road sides="S"/>
    <road sides="W" to="field"/>
  </tile>
  <tile id="wedge" edges="FFFC">
    <city sides="W" corners="NE"/>
  </tile>
  <tile id="yard" edges="CCRC">
    <city sides="N"/>
    <city sides="E W" id="keep"/>
    <road sides="S" to="city:keep"/>
    <field id="inner1" borders="N E"/>
    <field sides="SSE" borders="E"/>
    <field sides="SSW" borders="E"/>
  </tile>
  <tile id="walled" count="0" edges="AAAA">
    <monastery/>
  </tile>
</tileset>
