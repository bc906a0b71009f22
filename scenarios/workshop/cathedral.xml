<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A cathedral and a big follower">
  <note>A cathedral makes a completed city worth 3 for each tile and pennant. A big follower counts as two.</note>
  <use tileset="base"/>
  <use tileset="inns-cathedrals"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="inns-cathedrals/A"/>
    <tile at="0,-1" type="base/E" rotate="180"/>
    <tile at="-1,0" type="base/E" rotate="90"/>
    <tile at="1,0" type="base/F"/>
    <tile at="2,0" type="base/E" rotate="270"/>
    <figure at="-1,0 city:E" type="big-follower" player="red"/>
    <figure at="2,0 city:W" type="follower" player="blue"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="0,1"/>
      <note>Ana closes the city: six tiles and a pennant. Her big follower outweighs Ben’s knight.</note>
    </turn>
    <expect player="red" score="21"/>
    <expect player="blue" score="0"/>
    <variation>
      <note>Had the game ended with the city still open, the cathedral would have made it worthless.</note>
      <end/>
      <expect player="red" score="0"/>
    </variation>
  </play>
</scenario>
