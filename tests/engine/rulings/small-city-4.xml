<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A completed two-tile city scores 4">
  <use tileset="base"/>
  <player color="red"/>
  <player color="blue"/>
  <play>
    <turn tile="base/E"><place at="0,-1" rotate="180"/><deploy on="city:S"/></turn>
    <expect player="red" score="4"/>
  </play>
</scenario>
