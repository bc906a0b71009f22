<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Raise the barn">
  <note>You could complete your city. Is there something better that will not wait?</note>
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <player color="red" score="1"/>
  <player color="blue" score="0"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <tile at="1,0" type="base/V" rotate="90"/>
    <tile at="0,-1" type="abbey-mayor/D" rotate="180"/>
    <tile at="-1,0" type="abbey-mayor/J" rotate="270"/>
    <tile at="0,-2" type="base/X"/>
    <tile at="1,-1" type="base/O"/>
    <tile at="-1,-2" type="base/S" rotate="270"/>
    <tile at="-1,1" type="base/V" rotate="270"/>
    <tile at="-1,-3" type="base/K" rotate="180"/>
    <tile at="0,1" type="base/A" rotate="90"/>
    <tile at="-2,-2" type="base/E" rotate="90"/>
    <tile at="-1,2" type="base/W" rotate="180"/>
    <tile at="-2,0" type="base/G" rotate="90"/>
    <figure at="1,0 road:N" type="follower" player="red"/>
    <figure at="0,-1 field:WSW" type="follower" player="blue"/>
    <figure at="-1,0 field:N" type="follower" player="red"/>
    <figure at="0,-2 field:SSW" type="follower" player="blue"/>
    <figure at="1,-1 city:N" type="follower" player="red"/>
    <figure at="-1,-2 city:N" type="follower" player="blue"/>
    <figure at="-1,2 road:W" type="wagon" player="red"/>
    <figure at="-1,-3 road:N" type="wagon" player="blue"/>
    <figure at="0,1 monastery" type="follower" player="red"/>
    <figure at="-2,-2 field:N" type="follower" player="blue"/>
    <figure at="-1,2 road:E" type="follower" player="red"/>
    <figure at="-2,0 city:N" type="follower" player="blue"/>
  </position>
  <pile order="fixed">base/D base/D</pile>
  <puzzle goal="win" value="1" difficulty="easy"
          prompt="Red to play and win. Everyone knows the order of the last two tiles."/>
</scenario>
