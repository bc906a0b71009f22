<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The Settlers">
  <use tileset="base"/>
  <use file="../sets/settlers.xml"/>
  <player color="red"/>
  <player color="blue"/>
  <play>
    <turn tile="base/U">
      <place at="1,0"/>
      <deploy on="road:E"/>
    </turn>
    <turn tile="base/E">
      <place at="0,-1" rotate="180"/>
      <deploy on="city:S"/>
    </turn>
    <turn tile="base/U">
      <place at="2,0"/>
      <settle figure="1,0 road:E"/>
    </turn>
    <expect player="red" score="3" followers="7"/>
    <expect player="blue" score="2"/>
  </play>
</scenario>
