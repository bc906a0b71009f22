<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Two against one">
  <note>The other two play together, and you must finish ahead of both.</note>
  <use tileset="base"/>
  <player color="red" score="0"/>
  <player color="blue" score="0"/>
  <player color="green" score="2"/>
  <position turn="green">
    <tile at="0,0" type="base/D"/>
    <tile at="-1,0" type="base/U"/>
    <tile at="0,1" type="base/U"/>
    <tile at="0,-1" type="base/D" rotate="180"/>
    <tile at="0,2" type="base/H" rotate="90"/>
    <tile at="-1,1" type="base/A" rotate="270"/>
    <figure at="-1,0 road:E" type="follower" player="red"/>
    <figure at="0,1 road:E" type="follower" player="blue"/>
    <figure at="0,2 city:W" type="follower" player="red"/>
    <figure at="-1,1 monastery" type="follower" player="blue"/>
  </position>
  <pile order="fixed">base/L base/E base/B base/K</pile>
  <puzzle goal="win" value="1" difficulty="hard"
          prompt="Green to play and win. Everyone knows the order of the last four tiles."/>
</scenario>
