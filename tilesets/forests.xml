<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="forests" name="Forests" group="example" description="An invented example, and no published expansion.">
  <terrain id="forest" name="Forest" letter="T" shape="area" color="#4f8a4b" pattern="trees"
           completed="tiles + 2 * count(deer)" final="tiles"/>
  <symbol id="deer" name="Deer" plural="Deer" icon="deer"/>

  <tile id="A" count="3" edges="TFFF">
    <forest sides="N"/>
  </tile>
  <tile id="B" edges="TFFF">
    <forest sides="N" symbols="deer"/>
  </tile>
  <tile id="C" edges="TFFT">
    <forest sides="N W"/>
  </tile>
  <tile id="D" edges="TFFT">
    <forest sides="N W" symbols="deer"/>
  </tile>
  <tile id="E" edges="FTFT">
    <forest sides="E W" symbols="deer"/>
  </tile>
  <tile id="F" edges="FTFT">
    <forest sides="E W"/>
  </tile>
  <tile id="G" edges="TTFT">
    <forest sides="N E W" symbols="deer"/>
  </tile>
  <tile id="H" count="2" edges="TRFR">
    <forest sides="N"/>
    <road sides="E W"/>
  </tile>
  <tile id="I" edges="TFCF">
    <forest sides="N"/>
    <city sides="S"/>
  </tile>
  <tile id="J" edges="TFRF">
    <forest sides="N"/>
    <road sides="S" to="forest:N"/>
  </tile>
  <tile id="K" edges="TTFF">
    <forest sides="N"/>
    <forest sides="E"/>
  </tile>
</tileset>
