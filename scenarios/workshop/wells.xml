<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Wells by the road">
  <note>Each well adds 1 to its road. An inn doubles that too, or takes it all away.</note>
  <use tileset="base"/>
  <use tileset="wells"/>
  <use tileset="inns-cathedrals"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,2" type="wells/C" rotate="270"/>
    <tile at="1,2" type="wells/A"/>
    <tile at="0,1" type="wells/C" rotate="270"/>
    <tile at="1,1" type="wells/A"/>
    <tile at="-1,0" type="base/U"/>
    <tile at="0,0" type="wells/G"/>
    <tile at="1,0" type="inns-cathedrals/O"/>
    <figure at="1,2 road:E" type="follower" player="red"/>
    <figure at="1,1 road:E" type="follower" player="blue"/>
    <figure at="0,0 road:E" type="follower" player="red"/>
  </position>
  <play>
    <turn tile="base/W">
      <place at="2,2"/>
      <note>Three tiles and two wells make 5.</note>
    </turn>
    <expect player="red" score="5"/>
    <turn tile="inns-cathedrals/N">
      <place at="2,1" rotate="180"/>
      <note>Ben’s road is the same, but ends at an inn, which doubles the tiles and the wells.</note>
    </turn>
    <expect player="blue" score="10"/>
    <note>The third road has an inn and is never completed, so not even its wells pay.</note>
    <end/>
    <expect player="red" score="5"/>
  </play>
</scenario>
