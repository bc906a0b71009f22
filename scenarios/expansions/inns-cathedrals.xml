<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="An inn, and a big follower">
  <note>
    An inn doubles a completed road, and makes an unfinished one worthless. The big follower counts as two.
  </note>
  <use tileset="base"/>
  <use tileset="inns-cathedrals"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/A" rotate="270"/>
    <tile at="1,0" type="inns-cathedrals/O"/>
    <tile at="3,0" type="base/U"/>
    <tile at="4,0" type="base/A" rotate="90"/>
    <tile at="1,1" type="base/E" rotate="180"/>
    <figure at="1,0 road:E" type="big-follower" player="red"/>
    <figure at="3,0 road:E" type="follower" player="blue"/>
  </position>
  <play>
    <turn tile="base/U">
      <place at="2,0"/>
      <note>The two roads are now one, and it is complete. Ana’s big follower outweighs Ben’s thief.</note>
      <quiz ask="gain" player="red"
            prompt="What does Ana score?"
            hint="Count the tiles, then remember the inn."/>
    </turn>
    <expect player="red" score="10"/>
    <expect player="blue" score="0"/>
  </play>
</scenario>
