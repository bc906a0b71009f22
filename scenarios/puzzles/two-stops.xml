<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Two stops">
  <note>A wagon can score and move on in the same turn. Here it may go to any feature on its own tile or the eight around.</note>
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <option name="wagon" value="adjacent"/>
  <player color="red" score="8"/>
  <player color="blue" score="0"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="abbey-mayor/D" rotate="270"/>
    <tile at="1,-1" type="base/D" rotate="180"/>
    <tile at="-1,-1" type="base/N" rotate="90"/>
    <tile at="-1,-2" type="base/H"/>
    <figure at="0,-1 field:ESE" type="follower" player="red"/>
    <figure at="1,-1 field:N" type="follower" player="blue"/>
    <figure at="-1,-2 field:E" type="follower" player="blue"/>
  </position>
  <pile order="fixed">base/H base/E</pile>
  <puzzle goal="win" value="1" difficulty="easy"
          prompt="Red to play and win. Everyone knows the order of the last two tiles."/>
</scenario>
