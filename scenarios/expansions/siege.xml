<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A city under siege">
  <note>
    A siege takes 1 from each tile and pennant of a city. A knight may escape from it, if a monastery is near.
  </note>
  <use tileset="base"/>
  <use tileset="siege"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="siege/H" rotate="90"/>
    <tile at="1,0" type="base/F"/>
    <tile at="0,1" type="base/B"/>
    <figure at="0,0 city:E" type="follower" player="red"/>
    <figure at="1,0 city:E" type="follower" player="blue"/>
  </position>
  <play>
    <turn tile="base/B">
      <place at="1,1"/>
      <escape figure="0,0 city:E"/>
      <note>Ana gives the city up, and has her knight back at once.</note>
    </turn>
    <turn tile="base/E">
      <place at="2,0" rotate="270"/>
      <quiz ask="gain" player="blue"
            prompt="Ben completes the city. What does he score?"
            hint="Three tiles and a pennant, each at 1 less than usual."/>
    </turn>
    <expect player="blue" score="4"/>
    <expect player="red" score="0"/>
  </play>
</scenario>
