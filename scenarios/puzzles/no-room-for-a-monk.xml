<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="No room for a monk">
  <note>The last tile is a monastery. Where would Blue like to put it?</note>
  <use tileset="base"/>
  <player color="red" score="5"/>
  <player color="blue" score="0"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/F" rotate="90"/>
    <tile at="-1,0" type="base/S" rotate="270"/>
    <tile at="1,0" type="base/U"/>
    <tile at="1,1" type="base/U"/>
    <tile at="0,-2" type="base/I" rotate="270"/>
    <tile at="1,-1" type="base/B"/>
    <tile at="-1,-2" type="base/J" rotate="90"/>
    <tile at="2,-1" type="base/H"/>
    <figure at="-1,0 city:N" type="follower" player="blue"/>
    <figure at="1,0 road:E" type="follower" player="red"/>
    <figure at="1,1 road:E" type="follower" player="blue"/>
    <figure at="0,-2 field:N" type="follower" player="red"/>
    <figure at="1,-1 monastery" type="follower" player="blue"/>
    <figure at="2,-1 field:E" type="follower" player="blue"/>
  </position>
  <pile order="fixed">base/M base/B</pile>
  <puzzle goal="win" value="1" difficulty="easy"
          prompt="Red to play and win. Everyone knows the order of the last two tiles."/>
</scenario>
