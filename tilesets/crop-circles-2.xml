<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="crop-circles-2" name="Crop Circles II" group="mini"
         description="Six more crop circles, with the same rules.">
  <require tileset="crop-circles"/>

  <tile id="A" edges="FRRR" symbols="club" aka="CC.2/RRr">
    <road sides="S W" touches="road:E"/>
    <road sides="E" to="field"/>
  </tile>
  <tile id="B" edges="RRRR" symbols="club" aka="CC.2/RRRr">
    <road sides="S W"/>
    <road sides="N" to="junction"/>
    <road sides="E" to="junction"/>
  </tile>
  <tile id="C" edges="CFRF" symbols="pitchfork" aka="CC.2/CFR">
    <city sides="N"/>
    <road sides="S" to="field"/>
  </tile>
  <tile id="D" edges="CRFR" symbols="pitchfork" aka="CC.2/RCR">
    <city sides="N"/>
    <road sides="W" to="junction"/>
    <road sides="E" to="junction"/>
  </tile>
  <tile id="E" edges="CFCF" symbols="shield" aka="CC.2/CFC">
    <city sides="N"/>
    <city sides="S" touches="city:N"/>
  </tile>
  <tile id="F" edges="CCCC" symbols="shield" aka="CC.2/CcCc">
    <city sides="N W"/>
    <city sides="E S"/>
  </tile>
</tileset>
