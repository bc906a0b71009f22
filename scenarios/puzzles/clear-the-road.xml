<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Clear the road">
  <note>When followers must leave a road, you choose who gets a city.</note>
  <use tileset="base"/>
  <use tileset="europe"/>
  <player color="red" score="4"/>
  <player color="blue" score="0"/>
  <position turn="blue">
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/S" rotate="90"/>
    <tile at="-1,0" type="base/K" rotate="180"/>
    <tile at="0,1" type="base/U"/>
    <tile at="-1,-1" type="base/J"/>
    <tile at="1,1" type="base/W" rotate="90"/>
    <figure at="0,-1 city:N" type="follower" player="red"/>
    <figure at="-1,0 road:N" type="follower" player="blue"/>
    <figure at="0,1 road:E" type="follower" player="red"/>
    <figure at="-1,-1 city:N" type="follower" player="blue"/>
    <figure at="1,1 road:N" type="follower" player="red"/>
  </position>
  <pile order="fixed">europe/A base/K base/N</pile>
  <puzzle goal="win" value="1" difficulty="hard"
          prompt="Blue to play and win. Everyone knows the order of the last three tiles."/>
</scenario>
