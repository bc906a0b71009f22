<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A completed two-tile city scores 2">
  <use tileset="base"/>
  <option name="small-city" value="2"/>
  <player color="red"/>
  <player color="blue"/>
  <play>
    <turn tile="base/E"><place at="0,-1" rotate="180"/><deploy on="city:S"/></turn>
    <expect player="red" score="2"/>
  </play>
</scenario>
