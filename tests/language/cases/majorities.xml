<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Declared majorities, and a side that two cities share">
  <use tileset="base"/>
  <use file="../sets/court.xml"/>
  <player color="red"/>
  <player color="blue" seal="1"/>
  <position turn="red">
    <tile at="0,0" type="court/B"/>
    <tile at="-1,0" type="base/E" rotate="90"/>
    <tile at="1,0" type="base/E" rotate="270"/>
    <tile at="0,1" type="base/A" rotate="270"/>
    <tile at="1,1" type="base/U"/>
    <figure at="-1,0 city:E" player="red"/>
    <figure at="1,0 city:W" player="blue"/>
    <figure at="0,1 road:E" player="red"/>
    <figure at="0,1 road:E" player="red"/>
    <figure at="1,1 road:E" player="blue"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="0,-1" rotate="180"/>
    </turn>
    <expect player="red" score="0"/>
    <expect player="blue" score="8"/>
    <turn tile="base/A">
      <place at="2,1" rotate="90"/>
    </turn>
    <expect player="red" score="3"/>
    <expect player="blue" score="11"/>
  </play>
</scenario>
