<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The empty barn">
  <note>A barn that pays nothing today is still paid at the end.</note>
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <player color="red" score="0"/>
  <player color="blue" score="10"/>
  <position turn="blue">
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="abbey-mayor/B"/>
    <tile at="-1,-1" type="base/E" rotate="90"/>
    <tile at="1,0" type="base/V" rotate="90"/>
    <tile at="2,0" type="base/G" rotate="90"/>
    <tile at="-1,0" type="base/V" rotate="270"/>
    <tile at="-2,-1" type="base/V" rotate="90"/>
    <tile at="0,-2" type="abbey-mayor/L" rotate="270"/>
    <figure at="0,-1 city:N" type="wagon" player="red"/>
    <figure at="-1,-1 city:E" type="follower" player="blue"/>
    <figure at="1,0 road:N" type="follower" player="red"/>
    <figure at="2,0 city:N" type="wagon" player="blue"/>
    <figure at="-1,0 field:N" type="follower" player="red"/>
    <figure at="-2,-1 road:N" type="follower" player="blue"/>
    <figure at="0,-2 road:E" type="follower" player="red"/>
  </position>
  <pile order="fixed">base/M base/I base/V</pile>
  <puzzle goal="win" value="1" difficulty="hard"
          prompt="Blue to play and win. Everyone knows the order of the last three tiles."/>
</scenario>
