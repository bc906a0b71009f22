<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="By an option, a builder counts for the labyrinth’s bonus">
  <use tileset="base"/>
  <use tileset="labyrinth"/>
  <use tileset="inns-cathedrals" rules="inn"/>
  <use tileset="traders-builders" rules="builder"/>
  <option name="labyrinth" value="advanced"/>
  <option name="labyrinth-bonus" value="figures"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="inns-cathedrals/O"/>
    <tile at="-1,0" type="base/W"/>
    <tile at="1,0" type="labyrinth/A"/>
    <tile at="1,-1" type="base/A"/>
    <tile at="1,1" type="base/A" rotate="180"/>
    <figure at="0,0 road:E" player="blue"/>
    <figure at="0,0 road:E" player="blue" type="builder"/>
    <figure at="1,0 road:N" player="red"/>
  </position>
  <play>
    <turn tile="base/W">
      <place at="2,0"/>
      <deploy on="road:W"/>
    </turn>
    <expect player="red" score="20"/>
  </play>
</scenario>
