<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A tile with two segments of one city counts once">
  <use tileset="base"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/N" rotate="180"/>
    <tile at="1,0" type="base/N" rotate="270"/>
    <tile at="0,1" type="base/N" rotate="90"/>
  </position>
  <play>
    <turn tile="base/I"><place at="1,1"/><deploy on="city:N"/></turn>
    <expect player="red" score="8" followers="7"/>
  </play>
</scenario>
