<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A robber waits by one of two markers">
  <use tileset="base"/>
  <use tileset="robbers"/>
  <use tileset="messages"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben" score="10" second-marker="3"/>
  <position>
    <tile at="0,0" type="base/D"/>
    <tile at="-1,0" type="base/A" rotate="270"/>
    <figure at="0,0 road:E" player="blue"/>
  </position>
  <play>
    <turn tile="robbers/A">
      <place at="1,0"/>
      <pick-player player="blue"/>
      <choose option="2"/>
      <pass/>
    </turn>
    <expect player="red" robber-space="3"/>
    <turn tile="base/E">
      <place at="0,-1" rotate="180"/>
      <deploy on="city:S"/>
      <choose option="1"/>
    </turn>
    <expect player="red" score="0" robber-space="3"/>
    <turn tile="base/B"><place at="0,1"/></turn>
    <turn tile="base/A">
      <place at="2,0" rotate="90"/>
      <choose option="2"/>
    </turn>
    <expect player="red" score="2" robber-space="0"/>
    <expect player="blue" score="18" second-marker="7"/>
  </play>
</scenario>
