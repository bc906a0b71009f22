<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A farmer with a pig who is joined to a barn scores 2 a city">
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <use tileset="traders-builders"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/E"/>
    <tile at="0,-1" type="base/E" rotate="180"/>
    <tile at="1,0" type="base/B"/>
    <tile at="0,1" type="base/B"/>
    <tile at="1,1" type="base/B"/>
    <tile at="3,1" type="base/B"/>
    <figure at="0,0 corner:SE" player="blue" type="barn"/>
    <figure at="3,1 field:N" player="red" type="follower"/>
  </position>
  <play>
    <turn tile="base/E"><place at="2,1" rotate="180"/><deploy figure="pig" on="field:N"/></turn>
    <expect player="red" score="2" followers="7"/>
  </play>
</scenario>
