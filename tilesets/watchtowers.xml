<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="watchtowers" name="Watchtowers" group="mini" rules="watchtower">
  <tile id="A" edges="CCRF" symbols="watch-pennants" aka="WT/CCRF_2T">
    <city sides="N"/>
    <city sides="E"/>
    <road sides="S" to="field" touches="city:N city:E"/>
  </tile>
  <tile id="B" edges="CFFF" symbols="watch-monasteries" aka="WT/CFff_3C">
    <city sides="N"/>
  </tile>
  <tile id="C" edges="CFRF" symbols="watch-cities" aka="WT/CFRF_1C">
    <city sides="N"/>
    <road sides="S" to="field" touches="city:N"/>
  </tile>
  <tile id="D" edges="CFRF" symbols="watch-followers" aka="WT/CFRF_2M">
    <city sides="N"/>
    <road sides="S" to="field" touches="city:N"/>
  </tile>
  <tile id="E" edges="CRFR" symbols="watch-roads" aka="WT/CRFR_1R">
    <city sides="N"/>
    <road sides="W" to="field" touches="city:N"/>
    <road sides="E" to="field" touches="road:W"/>
  </tile>
  <tile id="F" edges="CRRC" symbols="watch-followers" aka="WT/CRRC_2M">
    <city sides="N W"/>
    <road sides="S" to="field" touches="city:N"/>
    <road sides="E" to="field" touches="road:S"/>
  </tile>
  <tile id="G" edges="FCFC" symbols="watch-cities" aka="WT/FCFC_1C">
    <city sides="W"/>
    <city sides="E"/>
    <field sides="N" borders="W E"/>
    <field sides="S" borders="W E"/>
  </tile>
  <tile id="H" edges="FCRC" symbols="watch-pennants" aka="WT/FCRC_2T">
    <city sides="E"/>
    <city sides="W"/>
    <road sides="S" to="field" touches="city:E city:W"/>
  </tile>
  <tile id="I" edges="FFRC" symbols="watch-roads" aka="WT/FfRC_1R">
    <city sides="W"/>
    <road sides="S" to="field" touches="city:W"/>
  </tile>
  <tile id="J" edges="FRFC" symbols="watch-cities" aka="WT/FRFC_1C">
    <city sides="W"/>
    <road sides="E" to="field" touches="city:W"/>
  </tile>
  <tile id="K" edges="FRFR" symbols="watch-monasteries" aka="WT/FRFR_3C">
    <road sides="W" to="field"/>
    <road sides="E" to="field" touches="road:W"/>
  </tile>
  <tile id="L" edges="FRRF" symbols="watch-roads" aka="WT/FRRF_1R">
    <road sides="S" to="field"/>
    <road sides="E" to="field" touches="road:S"/>
  </tile>
</tileset>
