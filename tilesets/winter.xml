<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="winter" name="The Winter Edition" group="base"
         description="The twelve tiles that the Winter Edition adds to the base game. One has an inn, which counts
           with Inns &amp; Cathedrals.">
  <symbol id="inn" name="Inn" plural="Inns" icon="inn"/>

  <tile id="A" edges="FRRR" aka="WI/RRR">
    <road sides="E" to="junction"/>
    <road sides="S" to="junction"/>
    <road sides="W" to="junction"/>
  </tile>
  <tile id="B" edges="CFFR" aka="WI/RC">
    <city sides="N"/>
    <road sides="W" to="city:N"/>
  </tile>
  <tile id="C" edges="CRFF" aka="WI/CR">
    <city sides="N"/>
    <road sides="E" to="city:N"/>
  </tile>
  <tile id="D" edges="FFRF" aka="WI/LR">
    <monastery/>
    <road sides="S" to="monastery"/>
  </tile>
  <tile id="E" edges="CFRC" aka="WI/RCc.i">
    <city sides="N W"/>
    <road sides="S" to="city:N" symbols="inn"/>
  </tile>
  <tile id="F" edges="FRFR" aka="WI/LRFR">
    <monastery/>
    <road sides="W" to="monastery"/>
    <road sides="E" to="monastery"/>
  </tile>
  <tile id="G" edges="CRRF" aka="WI/CRr">
    <city sides="N"/>
    <road sides="E S"/>
  </tile>
  <tile id="H" edges="CFRF" aka="WI/CFR">
    <city sides="N"/>
    <road sides="S" to="city:N"/>
  </tile>
  <tile id="I" edges="RRRR" aka="WI/RrRr">
    <road sides="N W"/>
    <road sides="E S"/>
  </tile>
  <tile id="J" edges="CRFC" aka="WI/CcR">
    <city sides="N W"/>
    <road sides="E" to="city:N"/>
  </tile>
  <tile id="K" edges="FFRF" aka="WI/R">
    <road sides="S" to="field"/>
  </tile>
  <tile id="L" edges="CFRR" aka="WI/RrC">
    <city sides="N"/>
    <road sides="S W"/>
  </tile>
</tileset>
