<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="ferries" name="The Ferries" group="mini" rules="ferry">
  <tile id="A" count="3" edges="CRRR" symbols="ferry-lake" aka="FR/CRRR">
    <city sides="N"/>
    <road sides="E" to="field"/>
    <road sides="S" to="field"/>
    <road sides="W" to="field"/>
    <field sides="WNW ENE" borders="N"/>
    <field sides="ESE SSE"/>
    <field sides="SSW WSW"/>
  </tile>
  <tile id="B" count="4" edges="FRRR" symbols="ferry-lake" aka="FR/RRR">
    <road sides="E" to="field"/>
    <road sides="S" to="field"/>
    <road sides="W" to="field"/>
    <field sides="N ENE WNW"/>
    <field sides="ESE SSE"/>
    <field sides="SSW WSW"/>
  </tile>
  <tile id="C" edges="RRRR" symbols="ferry-lake" aka="FR/RRRR">
    <road sides="N" to="field"/>
    <road sides="E" to="field"/>
    <road sides="S" to="field"/>
    <road sides="W" to="field"/>
    <field sides="NNW WNW"/>
    <field sides="NNE ENE"/>
    <field sides="ESE SSE"/>
    <field sides="SSW WSW"/>
  </tile>
</tileset>
