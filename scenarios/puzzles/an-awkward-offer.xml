<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="An awkward offer">
  <note>Each player has three followers, and all of Blue’s are at work. Declining a swap costs one of them.</note>
  <use tileset="base"/>
  <use tileset="porxada"/>
  <option name="followers" value="3"/>
  <player color="red" score="2"/>
  <player color="blue" score="0"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/K" rotate="180"/>
    <tile at="1,0" type="base/A" rotate="90"/>
    <tile at="-1,0" type="base/P"/>
    <tile at="-2,0" type="base/J" rotate="90"/>
    <tile at="-1,1" type="base/T" rotate="180"/>
    <tile at="1,1" type="base/V" rotate="270"/>
    <figure at="1,0 monastery" type="follower" player="blue"/>
    <figure at="-2,0 city:E" type="follower" player="blue"/>
    <figure at="-1,1 field:NNE" type="follower" player="red"/>
    <figure at="1,1 road:E" type="follower" player="blue"/>
  </position>
  <pile order="fixed">porxada/A base/K</pile>
  <puzzle goal="win" value="1" difficulty="easy"
          prompt="Red to play and win. Everyone knows the order of the last two tiles."/>
</scenario>
