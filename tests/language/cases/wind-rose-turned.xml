<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The quadrants turn with the blue rose">
  <use tileset="base"/>
  <use tileset="wind-roses"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="wind-roses/E" rotate="90"/>
    <tile at="1,0" type="base/B"/>
    <tile at="2,0" type="wind-roses/D" rotate="270"/>
  </position>
  <play>
    <turn tile="wind-roses/A">
      <place at="1,1" rotate="180"/>
    </turn>
    <expect player="red" score="3"/>
    <turn tile="wind-roses/B">
      <place at="1,-1"/>
    </turn>
    <expect player="blue" score="0"/>
  </play>
</scenario>
