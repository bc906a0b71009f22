<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The Bards">
  <use tileset="base"/>
  <use file="../sets/bards.xml"/>
  <player color="red"/>
  <player color="blue"/>
  <play>
    <turn tile="bards/A">
      <place at="1,0"/>
      <pick-feature on="0,0 city:N"/>
    </turn>
    <turn tile="base/E">
      <place at="0,-1" rotate="180"/>
      <deploy on="city:S"/>
    </turn>
    <expect player="blue" score="6"/>
  </play>
</scenario>
