<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Room for one barn">
  <note>A field takes only one barn, and both players still have theirs.</note>
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <player color="red" score="1"/>
  <player color="blue" score="0"/>
  <position turn="blue">
    <tile at="0,0" type="base/D"/>
    <tile at="-1,0" type="abbey-mayor/E"/>
    <tile at="0,-1" type="base/D" rotate="180"/>
    <tile at="0,1" type="base/B"/>
    <tile at="0,-2" type="base/M" rotate="90"/>
    <tile at="1,0" type="base/K" rotate="90"/>
    <tile at="1,-1" type="base/K"/>
    <tile at="2,0" type="base/I" rotate="270"/>
    <figure at="-1,0 monastery" type="wagon" player="red"/>
    <figure at="0,-1 field:ESE" type="follower" player="blue"/>
    <figure at="0,1 monastery" type="follower" player="red"/>
    <figure at="0,-2 city:N" type="mayor" player="blue"/>
    <figure at="1,0 field:NNW" type="follower" player="red"/>
    <figure at="1,-1 road:S" type="wagon" player="blue"/>
    <figure at="2,0 field:N" type="follower" player="red"/>
  </position>
  <pile order="fixed">abbey-mayor/G base/E base/B</pile>
  <puzzle goal="win" value="1" difficulty="medium"
          prompt="Blue to play and win. Everyone knows the order of the last three tiles."/>
</scenario>
