<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="wells" name="Wells" group="fan"
         credits="After the fan expansion The Wells, as WikiCarpedia tells it. The tiles are our own."
         description="Each well on a road adds 1 to its points.">
  <symbol id="well" name="Well" plural="Wells" icon="well"/>
  <!-- Additions come before multiplications, so an inn doubles the wells too. -->
  <value id="well" name="Wells" on="road" add="count(well)"/>

  <tile id="A" count="2" edges="FRFR">
    <road sides="E W" symbols="well"/>
  </tile>
  <tile id="B" count="2" edges="FFRR">
    <road sides="S W" symbols="well"/>
  </tile>
  <tile id="C" count="2" edges="FFRF">
    <road sides="S" to="field" symbols="well"/>
  </tile>
  <tile id="D" edges="FRRR">
    <road sides="E" to="junction"/>
    <road sides="S" to="junction" symbols="well"/>
    <road sides="W" to="junction"/>
  </tile>
  <tile id="E" edges="CRFR">
    <city sides="N"/>
    <road sides="E W" symbols="well"/>
  </tile>
  <tile id="F" edges="CRRF">
    <city sides="N"/>
    <road sides="E S" symbols="well"/>
  </tile>
  <tile id="G" edges="FRFR">
    <road sides="E W" symbols="well well"/>
  </tile>
  <tile id="H" edges="CFRF">
    <city sides="N"/>
    <road sides="S" to="city:N" symbols="well"/>
  </tile>
  <tile id="I" edges="RRRR">
    <road sides="N W" symbols="well"/>
    <road sides="E S"/>
  </tile>
  <!-- The three-way road of Abbey & Mayor shows a well. -->
  <tile id="J" replaces="abbey-mayor/K" edges="RRFR" aka="AM/Rrr">
    <road sides="N E W" symbols="well"/>
  </tile>
</tileset>
