<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A besieged city pays a farmer with a pig 8, and a barn 8">
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <use tileset="traders-builders"/>
  <use tileset="siege"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="siege/H"/>
    <tile at="0,-1" type="base/E" rotate="180"/>
    <tile at="0,1" type="base/B"/>
    <tile at="-1,1" type="base/B"/>
    <tile at="0,2" type="base/B"/>
    <tile at="-1,2" type="base/B"/>
    <figure at="0,1 corner:SW" player="blue" type="barn"/>
    <figure at="0,-1 field:N" player="red" type="follower"/>
    <figure at="0,-1 field:N" player="red" type="pig"/>
  </position>
  <play>
    <end/>
    <expect player="red" score="8"/>
    <expect player="blue" score="8"/>
  </play>
</scenario>
