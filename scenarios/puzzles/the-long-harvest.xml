<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The long harvest">
  <note>Dozens of moves score more at once. Follow the fields to the last tile.</note>
  <use tileset="base"/>
  <player color="red" score="9"/>
  <player color="blue" score="0"/>
  <position turn="blue">
    <tile at="0,0" type="base/D"/>
    <tile at="-1,0" type="base/X"/>
    <tile at="0,-1" type="base/L" rotate="180"/>
    <tile at="1,0" type="base/D" rotate="180"/>
    <tile at="1,1" type="base/N" rotate="90"/>
    <tile at="0,1" type="base/N" rotate="270"/>
    <tile at="2,1" type="base/Q" rotate="270"/>
    <tile at="0,2" type="base/R"/>
    <figure at="-1,0 road:E" type="follower" player="red"/>
    <figure at="0,-1 field:ESE" type="follower" player="blue"/>
    <figure at="1,0 field:N" type="follower" player="red"/>
    <figure at="1,1 city:N" type="follower" player="blue"/>
    <figure at="0,1 city:S" type="follower" player="red"/>
    <figure at="2,1 field:E" type="follower" player="blue"/>
    <figure at="0,2 field:S" type="follower" player="red"/>
  </position>
  <pile order="fixed">base/L base/A base/K</pile>
  <puzzle goal="win" value="1" difficulty="hard"
          prompt="Blue to play and win. Everyone knows the order of the last three tiles."/>
</scenario>
