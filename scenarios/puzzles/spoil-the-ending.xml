<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Spoil the ending">
  <note>Blue’s last tile would complete a city. Your move can do two things at once.</note>
  <use tileset="base"/>
  <player color="red" score="4"/>
  <player color="blue" score="4"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/J" rotate="180"/>
    <tile at="1,0" type="base/L" rotate="90"/>
    <tile at="-1,-1" type="base/V" rotate="180"/>
    <tile at="-1,-2" type="base/W" rotate="270"/>
    <tile at="2,0" type="base/N" rotate="270"/>
    <tile at="3,0" type="base/E" rotate="90"/>
    <tile at="2,1" type="base/E"/>
    <tile at="4,0" type="base/I" rotate="270"/>
    <figure at="1,0 field:NNW" type="follower" player="blue"/>
    <figure at="-1,-1 field:S" type="follower" player="red"/>
    <figure at="-1,-2 road:S" type="follower" player="blue"/>
    <figure at="2,1 field:E" type="follower" player="red"/>
    <figure at="4,0 field:N" type="follower" player="blue"/>
  </position>
  <pile order="fixed">base/M base/H</pile>
  <puzzle goal="win" value="1" difficulty="easy"
          prompt="Red to play and win. Everyone knows the order of the last two tiles."/>
</scenario>
