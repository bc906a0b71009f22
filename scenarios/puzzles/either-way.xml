<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Either way">
  <note>You do not know which tile comes first. Each has one best move.</note>
  <use tileset="base"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/L" rotate="180"/>
    <tile at="0,1" type="base/I" rotate="270"/>
    <tile at="1,0" type="base/O" rotate="180"/>
    <tile at="-1,0" type="base/U"/>
    <figure at="0,-1 field:ESE" type="follower" player="red"/>
    <figure at="0,1 city:W" type="follower" player="blue"/>
    <figure at="1,0 field:NNW" type="follower" player="red"/>
    <figure at="-1,0 road:E" type="follower" player="blue"/>
  </position>
  <pile order="random">base/A base/H</pile>
  <puzzle goal="lead" value="-0.5" difficulty="medium"
          prompt="Red to play for the best final lead. The last two tiles are shuffled."/>
</scenario>
