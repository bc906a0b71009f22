<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Four to go">
  <note>The best move scores next to nothing at first. Look at who could hold the large field.</note>
  <use tileset="base"/>
  <player color="red" score="4"/>
  <player color="blue" score="7"/>
  <position turn="blue">
    <tile at="0,0" type="base/D"/>
    <tile at="0,1" type="base/B"/>
    <tile at="0,-1" type="base/J" rotate="180"/>
    <tile at="1,-1" type="base/I" rotate="180"/>
    <tile at="-1,0" type="base/V" rotate="180"/>
    <tile at="0,-2" type="base/U" rotate="90"/>
    <tile at="-2,0" type="base/U" rotate="90"/>
    <tile at="-1,-1" type="base/V" rotate="270"/>
    <tile at="2,-1" type="base/M" rotate="270"/>
    <tile at="1,0" type="base/L"/>
    <figure at="0,1 monastery" type="follower" player="red"/>
    <figure at="1,-1 field:N" type="follower" player="red"/>
    <figure at="-1,0 field:NNE" type="follower" player="blue"/>
    <figure at="0,-2 road:N" type="follower" player="red"/>
    <figure at="-2,0 road:N" type="follower" player="blue"/>
    <figure at="-1,-1 field:N" type="follower" player="red"/>
    <figure at="2,-1 city:S" type="follower" player="blue"/>
  </position>
  <pile order="fixed">base/I base/W base/A base/J</pile>
  <puzzle goal="win" value="1" difficulty="hard"
          prompt="Blue to play and win. Everyone knows the order of the last four tiles."/>
</scenario>
