<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A second tile and a bonus turn are one extra tile in all">
  <use tileset="base"/>
  <use tileset="europe"/>
  <use tileset="traders-builders"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/U"/>
    <figure at="0,0 road:E" player="red" type="follower"/>
    <figure at="0,0 road:E" player="red" type="builder"/>
  </position>
  <play>
    <turn tile="europe/A"><place at="1,0"/></turn>
    <expect turn="red"/>
    <turn tile="base/B"><place at="0,1"/></turn>
    <expect turn="blue"/>
  </play>
</scenario>
