<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A second knight by a crop circle">
  <note>After a crop circle, everyone may add a follower beside one of their own, or everyone must take one back. The shield stands for knights.</note>
  <use tileset="base"/>
  <use tileset="crop-circles"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/G" rotate="90"/>
    <figure at="0,0 city:N" player="red"/>
    <figure at="0,-1 city:N" player="blue"/>
  </position>
  <play>
    <turn tile="crop-circles/B">
      <place at="0,1" rotate="90"/>
      <choose option="1"/>
      <pick-follower on="0,-1 city:N"/>
      <refused rule="crop-circles.shield"><pick-follower on="0,-1 city:N"/></refused>
      <note>Ben has added a knight. Ana could add one too, but keeps her follower.</note>
    </turn>
    <turn tile="base/E">
      <place at="0,-2" rotate="180"/>
      <quiz ask="gain" player="red" prompt="The city is completed. What does Ana score?"
            hint="Count each player’s knights."/>
    </turn>
    <expect player="red" score="0" followers="7"/>
    <expect player="blue" score="6" followers="7"/>
  </play>
</scenario>
