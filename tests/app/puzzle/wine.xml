<?xml version="1.0" encoding="UTF-8"?>
<!-- The value is stale on purpose. -->
<scenario format="1" title="The Wine Merchant's Pig">
  <use tileset="base"/>
  <use tileset="traders-builders"/>
  <player color="red" score="45" wine="2" grain="1"/>
  <player color="blue" score="45" wine="2" cloth="1"/>
  <position>
    <tile at="0,0" type="base/D"/>
    <tile at="-1,0" type="base/D"/>
    <tile at="0,-1" type="traders-builders/F" rotate="180"/>
    <tile at="-1,-1" type="base/E" rotate="180"/>
    <tile at="-2,0" type="base/D"/>
    <tile at="-2,-1" type="base/N" rotate="270"/>
    <tile at="1,0" type="base/J" rotate="90"/>
    <tile at="0,1" type="base/B"/>
    <figure at="0,-1 city:E" type="follower" player="blue"/>
    <figure at="-2,-1 city:S" type="follower" player="red"/>
    <figure at="1,0 field:N" type="follower" player="red"/>
    <figure at="0,1 monastery" type="follower" player="blue"/>
  </position>
  <pile order="fixed">base/E base/K</pile>
  <puzzle goal="lead" value="1" difficulty="easy"/>
</scenario>
