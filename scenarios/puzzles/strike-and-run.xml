<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Strike and run">
  <note>A turn may hold a tile, a follower, a spread and a flight. You need all four.</note>
  <use tileset="base"/>
  <use tileset="plague"/>
  <player color="red" score="3"/>
  <player color="blue" score="0"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/E" rotate="180"/>
    <tile at="0,-2" type="base/R"/>
    <tile at="-1,0" type="base/K" rotate="270"/>
    <tile at="-2,0" type="base/S" rotate="90"/>
    <tile at="1,0" type="plague/E"/>
    <tile at="-1,-1" type="base/M"/>
    <tile at="1,-1" type="base/A"/>
    <tile at="-2,1" type="base/F" rotate="90"/>
    <figure at="0,-1 field:N" type="follower" player="red"/>
    <figure at="0,-2 city:N" type="follower" player="blue"/>
    <figure at="-1,-1 city:N" type="follower" player="blue"/>
    <figure at="-2,1 city:N" type="follower" player="blue"/>
    <outbreak at="1,0" number="1"/>
    <flea at="0,0"/>
    <flea at="-1,0"/>
    <flea at="1,-1"/>
  </position>
  <pile order="fixed">base/B base/H</pile>
  <puzzle goal="win" value="1" difficulty="easy"
          prompt="Red to play and win. Everyone knows the order of the last two tiles."/>
</scenario>
