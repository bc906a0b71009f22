<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A cathedral raises pennants too">
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <use tileset="inns-cathedrals"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="inns-cathedrals/A"/>
    <tile at="0,-1" type="base/E" rotate="180"/>
    <tile at="0,1" type="base/E"/>
    <tile at="1,0" type="abbey-mayor/I"/>
    <figure at="0,0 city:N" player="red" type="follower"/>
  </position>
  <play>
    <turn tile="base/E"><place at="-1,0" rotate="90"/></turn>
    <expect player="red" score="18"/>
  </play>
</scenario>
