<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The right turning">
  <note>Where the wagon goes next matters as much as what it scores.</note>
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <player color="red" score="3"/>
  <player color="blue" score="0"/>
  <position turn="blue">
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/H"/>
    <tile at="1,0" type="base/V" rotate="90"/>
    <tile at="0,-2" type="abbey-mayor/H" rotate="180"/>
    <tile at="1,-2" type="base/L"/>
    <tile at="1,-3" type="abbey-mayor/B"/>
    <tile at="2,-3" type="base/L" rotate="270"/>
    <tile at="-1,0" type="base/U"/>
    <figure at="0,-1 field:E" type="follower" player="red"/>
    <figure at="1,0 field:NNW" type="follower" player="blue"/>
    <figure at="0,-2 field:W" type="follower" player="red"/>
    <figure at="1,-2 field:SSW" type="follower" player="blue"/>
    <figure at="1,-3 city:N" type="wagon" player="red"/>
    <figure at="2,-3 city:W" type="follower" player="blue"/>
    <figure at="-1,0 road:E" type="follower" player="red"/>
  </position>
  <pile order="fixed">base/V base/R base/U</pile>
  <puzzle goal="win" value="1" difficulty="medium"
          prompt="Blue to play and win. Everyone knows the order of the last three tiles."/>
</scenario>
