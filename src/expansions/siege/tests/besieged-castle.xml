<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A castle is not besieged">
  <use tileset="base"/>
  <use tileset="siege"/>
  <use tileset="bridges-castles"/>
  <player color="red" castles-built="1"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="siege/H"/>
    <tile at="0,-1" type="base/E" rotate="180"/>
    <castle at="0,0 city:N"/>
    <figure at="0,0 field:S" type="follower" player="blue"/>
  </position>
  <play>
    <end/>
    <expect player="blue" score="4"/>
  </play>
</scenario>
