<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Into the field">
  <note>A field that is taken cannot be claimed, but it can be joined.</note>
  <use tileset="base"/>
  <player color="red" score="6"/>
  <player color="blue" score="1"/>
  <position turn="blue">
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/N" rotate="270"/>
    <tile at="1,0" type="base/D"/>
    <tile at="-1,-1" type="base/J" rotate="90"/>
    <tile at="2,0" type="base/V" rotate="90"/>
    <tile at="1,-1" type="base/K" rotate="180"/>
    <tile at="2,-1" type="base/O" rotate="90"/>
    <tile at="2,1" type="base/I" rotate="270"/>
    <tile at="2,2" type="base/H"/>
    <tile at="-1,0" type="base/P" rotate="270"/>
    <figure at="1,0 road:E" type="follower" player="blue"/>
    <figure at="-1,-1 field:N" type="follower" player="red"/>
    <figure at="2,0 field:NNW" type="follower" player="blue"/>
    <figure at="1,-1 field:W" type="follower" player="red"/>
    <figure at="2,-1 city:N" type="follower" player="blue"/>
    <figure at="2,1 city:W" type="follower" player="red"/>
    <figure at="-1,0 field:NNW" type="follower" player="red"/>
  </position>
  <pile order="fixed">base/J base/E base/E</pile>
  <puzzle goal="win" value="1" difficulty="medium"
          prompt="Blue to play and win. Everyone knows the order of the last three tiles."/>
</scenario>
