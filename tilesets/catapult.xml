<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="catapult" name="The Catapult’s tiles" group="major"
         description="The twelve tiles of the Catapult. Its rules are a throwing game, which cannot be played here.">
  <tile id="A" edges="CFFF">
    <city sides="N"/>
  </tile>
  <tile id="B" edges="FCFF">
    <city sides="E" corners="NW"/>
  </tile>
  <tile id="C" edges="CFFC">
    <city sides="N W" symbols="pennant"/>
  </tile>
  <tile id="D" edges="CCCC">
    <city sides="N E S W"/>
  </tile>
  <tile id="E" edges="CFCF">
    <city sides="N"/>
    <city sides="S" touches="city:N"/>
  </tile>
  <tile id="F" edges="FFFF"/>
  <tile id="G" edges="FFFF">
    <monastery/>
    <field sides="WNW N ENE"/>
    <field sides="ESE S WSW"/>
  </tile>
  <tile id="H" edges="RFRF">
    <road sides="N" to="junction"/>
    <road sides="S" to="junction"/>
  </tile>
  <tile id="I" edges="FFRR">
    <road sides="S" to="junction"/>
    <road sides="W" to="junction"/>
  </tile>
  <tile id="J" edges="FRRR">
    <road sides="E S"/>
    <road sides="W" to="field"/>
  </tile>
  <tile id="K" edges="RRFR">
    <road sides="N E"/>
    <road sides="W" to="field"/>
  </tile>
  <tile id="L" edges="RRRR">
    <road sides="N E S W"/>
  </tile>
</tileset>
