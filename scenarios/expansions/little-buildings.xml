<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A shed by the road">
  <note>
    In place of a figure you may put a little building on your tile. It adds a point to every feature there,
    whoever scores it.
  </note>
  <use tileset="base"/>
  <use tileset="little-buildings"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/A" rotate="270"/>
    <tile at="1,0" type="base/U"/>
    <figure at="1,0 road:E" type="follower" player="red"/>
  </position>
  <play>
    <turn tile="base/D">
      <place at="2,0"/>
      <build type="shed"/>
    </turn>
    <turn tile="base/A">
      <place at="3,0" rotate="90"/>
      <quiz ask="gain" player="red"
            prompt="Ben completes Ana’s road. What does she score?"
            hint="Four tiles, and what stands on one of them."/>
    </turn>
    <expect player="red" score="5"/>
    <expect player="blue" score="0"/>
  </play>
</scenario>
