<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="dirt-roads" name="Dirt Roads" group="fan"
         description="A dirt road joins only a dirt road, takes no follower and never pays."
         credits="After the fan expansion of this name, from Carcassonne Central. The tiles are our own.">
  <terrain id="track" name="Dirt road" letter="D" shape="path" color="#a9824f" pattern="sand" claim="none"/>

  <tile id="A" count="3">
    <track sides="E W"/>
  </tile>
  <tile id="B" count="3">
    <track sides="S W"/>
  </tile>
  <tile id="C" count="2">
    <city sides="N"/>
    <track sides="E"/>
  </tile>
  <tile id="D" count="2">
    <road sides="N"/>
    <track sides="S"/>
  </tile>
</tileset>
