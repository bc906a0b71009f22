<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Walls and meadows">
  <note>Four tiles with cities are left, and each can close what another opens.</note>
  <use tileset="base"/>
  <player color="red" score="0"/>
  <player color="blue" score="8"/>
  <position turn="blue">
    <tile at="0,0" type="base/D"/>
    <tile at="0,1" type="base/B"/>
    <tile at="1,0" type="base/V"/>
    <tile at="-1,1" type="base/A" rotate="180"/>
    <tile at="0,-1" type="base/P" rotate="180"/>
    <tile at="-1,2" type="base/U"/>
    <tile at="1,-1" type="base/H" rotate="90"/>
    <tile at="2,-1" type="base/R" rotate="180"/>
    <tile at="0,-2" type="base/U" rotate="90"/>
    <tile at="3,-1" type="base/C"/>
    <tile at="-1,3" type="base/Q" rotate="180"/>
    <tile at="0,-3" type="base/S"/>
    <figure at="0,1 monastery" type="follower" player="red"/>
    <figure at="1,0 road:S" type="follower" player="blue"/>
    <figure at="-1,1 monastery" type="follower" player="red"/>
    <figure at="-1,2 road:E" type="follower" player="red"/>
    <figure at="1,-1 field:N" type="follower" player="blue"/>
    <figure at="2,-1 city:E" type="follower" player="red"/>
    <figure at="0,-2 field:E" type="follower" player="blue"/>
    <figure at="-1,3 city:E" type="follower" player="blue"/>
    <figure at="0,-3 road:S" type="follower" player="red"/>
  </position>
  <pile order="fixed">base/K base/L base/D base/E</pile>
  <puzzle goal="win" value="1" difficulty="hard"
          prompt="Blue to play and win. Everyone knows the order of the last four tiles."/>
</scenario>
