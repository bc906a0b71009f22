<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The city can wait">
  <note>A small city is there for the taking, but a turn has only one follower.</note>
  <use tileset="base"/>
  <player color="red" score="0"/>
  <player color="blue" score="1"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <tile at="0,1" type="base/B"/>
    <tile at="1,0" type="base/U"/>
    <tile at="0,-1" type="base/M" rotate="180"/>
    <tile at="2,0" type="base/O" rotate="90"/>
    <tile at="1,-1" type="base/I"/>
    <tile at="-1,-1" type="base/W" rotate="90"/>
    <figure at="0,1 monastery" type="follower" player="red"/>
    <figure at="1,0 road:E" type="follower" player="blue"/>
    <figure at="2,0 city:N" type="follower" player="blue"/>
    <figure at="1,-1 field:E" type="follower" player="red"/>
    <figure at="-1,-1 field:E" type="follower" player="blue"/>
  </position>
  <pile order="fixed">base/J base/U</pile>
  <puzzle goal="win" value="1" difficulty="easy"
          prompt="Red to play and win. Everyone knows the order of the last two tiles."/>
</scenario>
