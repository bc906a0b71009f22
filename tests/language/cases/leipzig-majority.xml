<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Sending a follower leaves the minority without points">
  <use tileset="base"/>
  <use tileset="leipzig"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="leipzig/A"/>
    <tile at="1,0" type="leipzig/B"/>
    <tile at="1,1" type="leipzig/C"/>
    <tile at="0,1" type="leipzig/D"/>
    <tile at="-1,0" type="leipzig/A2"/>
    <tile at="2,0" type="leipzig/B2"/>
    <tile at="2,1" type="leipzig/C2"/>
    <tile at="-1,1" type="leipzig/D2"/>
    <tile at="3,0" type="base/U"/>
    <figure at="3,0 road:E" player="red"/>
    <figure at="2,0 road:E" player="red"/>
    <figure at="1,0 road:E" player="blue"/>
  </position>
  <play>
    <turn tile="base/A">
      <place at="4,0" rotate="90"/>
      <pick figure="3,0 road:E"/>
      <pick-feature on="0,0 leipzig-quarter"/>
    </turn>
    <expect player="red" score="4" followers="6"/>
    <expect player="blue" score="0" followers="7"/>
  </play>
</scenario>
