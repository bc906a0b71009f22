<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="One hole, two abbeys">
  <note>You need not draw a tile, and neither need Blue.</note>
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <player color="red" score="0"/>
  <player color="blue" score="16"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <tile at="1,0" type="base/W" rotate="180"/>
    <tile at="2,0" type="base/U"/>
    <tile at="0,-1" type="base/K" rotate="180"/>
    <tile at="-1,0" type="base/D" rotate="180"/>
    <tile at="1,-1" type="base/X"/>
    <tile at="-1,1" type="base/H"/>
    <tile at="-2,0" type="base/J" rotate="270"/>
    <tile at="-1,2" type="base/R" rotate="270"/>
    <tile at="-3,0" type="base/E" rotate="90"/>
    <tile at="-2,1" type="base/V"/>
    <tile at="-3,-1" type="base/V" rotate="90"/>
    <tile at="-1,3" type="base/R"/>
    <tile at="-3,1" type="base/K" rotate="270"/>
    <tile at="-3,2" type="abbey-mayor/E"/>
    <tile at="0,1" type="base/B"/>
    <tile at="-2,3" type="base/E" rotate="90"/>
    <figure at="1,0 road:W" type="follower" player="red"/>
    <figure at="2,0 road:E" type="follower" player="blue"/>
    <figure at="0,-1 field:W" type="follower" player="red"/>
    <figure at="-1,0 field:N" type="follower" player="blue"/>
    <figure at="1,-1 road:W" type="follower" player="red"/>
    <figure at="-1,1 field:E" type="follower" player="blue"/>
    <figure at="-2,0 field:S" type="follower" player="red"/>
    <figure at="-1,2 city:N" type="follower" player="blue"/>
    <figure at="-2,1 road:S" type="follower" player="blue"/>
    <figure at="-3,-1 field:E" type="follower" player="red"/>
    <figure at="-1,3 field:S" type="follower" player="blue"/>
    <figure at="-3,1 city:W" type="wagon" player="red"/>
    <figure at="-3,2 monastery" type="follower" player="blue"/>
    <figure at="0,1 monastery" type="follower" player="red"/>
  </position>
  <pile order="fixed">base/L base/E</pile>
  <puzzle goal="win" value="1" difficulty="easy"
          prompt="Red to play and win. Everyone knows the order of the last two tiles."/>
</scenario>
