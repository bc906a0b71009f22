<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The Prayer Labyrinth">
  <use tileset="base"/>
  <use file="../sets/prayer-labyrinth.xml"/>
  <player color="red" wine="1"/>
  <player color="blue"/>
  <position>
    <tile at="0,0" type="prayer-labyrinth/A"/>
    <tile at="1,0" type="base/B"/>
    <tile at="-1,0" type="base/B"/>
    <tile at="0,1" type="base/B"/>
    <tile at="1,1" type="base/E" rotate="180"/>
    <tile at="-1,1" type="base/E" rotate="180"/>
    <tile at="1,-1" type="base/E" rotate="0"/>
    <tile at="-1,-1" type="base/E" rotate="0"/>
    <figure at="0,0 labyrinth" player="red"/>
  </position>
  <play>
    <turn tile="base/B">
      <place at="0,-1"/>
      <score/>
      <choose option="1"/>
    </turn>
    <expect player="red" score="18" wine="0"/>
  </play>
</scenario>
