<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Get there first">
  <note>Find Red’s best move before you look for your own.</note>
  <use tileset="base"/>
  <player color="red" score="0"/>
  <player color="blue" score="5"/>
  <position turn="blue">
    <tile at="0,0" type="base/D"/>
    <tile at="0,1" type="base/B"/>
    <tile at="0,-1" type="base/I" rotate="180"/>
    <tile at="1,-1" type="base/M" rotate="270"/>
    <tile at="-1,0" type="base/V" rotate="180"/>
    <tile at="1,1" type="base/E"/>
    <figure at="0,1 monastery" type="follower" player="red"/>
    <figure at="0,-1 field:N" type="follower" player="blue"/>
    <figure at="1,-1 city:S" type="follower" player="red"/>
    <figure at="-1,0 field:NNE" type="follower" player="blue"/>
    <figure at="1,1 city:N" type="follower" player="red"/>
  </position>
  <pile order="fixed">base/U base/V</pile>
  <puzzle goal="win" value="1" difficulty="easy"
          prompt="Blue to play and win. Everyone knows the order of the last two tiles."/>
</scenario>
