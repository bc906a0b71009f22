<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="No bonus needed">
  <note>A bonus turn changes who gets each of the last tiles. That is not always a gift.</note>
  <use tileset="base"/>
  <use tileset="europe"/>
  <player color="red" score="0"/>
  <player color="blue" score="17"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/O" rotate="180"/>
    <tile at="1,0" type="base/W" rotate="90"/>
    <tile at="-1,-1" type="base/X"/>
    <tile at="0,1" type="base/N" rotate="180"/>
    <tile at="-1,-2" type="base/V" rotate="270"/>
    <tile at="0,2" type="base/F" rotate="90"/>
    <tile at="1,-1" type="base/O"/>
    <tile at="1,1" type="base/J" rotate="270"/>
    <tile at="1,2" type="base/B"/>
    <tile at="0,3" type="base/K"/>
    <figure at="0,-1 city:E" type="follower" player="red"/>
    <figure at="1,0 road:W" type="follower" player="blue"/>
    <figure at="-1,-1 road:E" type="follower" player="red"/>
    <figure at="-1,-2 road:E" type="follower" player="red"/>
    <figure at="0,2 field:E" type="follower" player="blue"/>
    <figure at="1,-1 road:E" type="follower" player="red"/>
    <figure at="1,1 road:N" type="follower" player="blue"/>
    <figure at="1,2 monastery" type="follower" player="red"/>
    <figure at="0,3 field:E" type="follower" player="blue"/>
  </position>
  <pile order="fixed">europe/A base/V base/I</pile>
  <puzzle goal="win" value="1" difficulty="hard"
          prompt="Red to play and win. Everyone knows the order of the last three tiles."/>
</scenario>
