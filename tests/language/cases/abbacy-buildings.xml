<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Little buildings count on an abbot’s lines">
  <use tileset="base"/>
  <use tileset="monasteries"/>
  <use tileset="little-buildings"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="monasteries/A"/>
    <tile at="0,1" type="base/U"/>
    <tile at="1,1" type="base/U"/>
    <tile at="0,2" type="base/U"/>
    <figure at="0,0 abbacy" player="red"/>
    <shed at="0,0"/>
    <shed at="0,2"/>
  </position>
  <play>
    <end/>
    <expect player="red" score="5"/>
  </play>
</scenario>
