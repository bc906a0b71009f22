<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Fair markers">
  <use tileset="base"/>
  <use file="../sets/fair-markers.xml"/>
  <player color="red"/>
  <player color="blue"/>
  <play>
    <turn tile="fair-markers/A">
      <place at="0,-1"/>
      <deploy on="city:S"/>
      <choose option="1"/>
      <pick-tile at="0,-1"/>
    </turn>
    <expect player="red" score="6"/>
  </play>
</scenario>
