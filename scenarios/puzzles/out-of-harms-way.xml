<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Out of harm’s way">
  <note>A follower who has scored and gone home cannot be infected.</note>
  <use tileset="base"/>
  <use tileset="plague"/>
  <player color="red" score="8"/>
  <player color="blue" score="0"/>
  <position turn="blue">
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/N" rotate="180"/>
    <tile at="-1,-1" type="plague/B" rotate="270"/>
    <tile at="1,-1" type="base/E" rotate="270"/>
    <tile at="-1,-2" type="base/U"/>
    <tile at="-2,-1" type="base/S" rotate="90"/>
    <figure at="-2,-1 city:N" type="follower" player="red"/>
    <outbreak at="-1,-1" number="1"/>
    <flea at="0,-1"/>
    <flea at="1,-1"/>
    <flea at="-1,-2"/>
  </position>
  <pile order="fixed">base/J base/I base/S</pile>
  <puzzle goal="win" value="1" difficulty="medium"
          prompt="Blue to play and win. Everyone knows the order of the last three tiles."/>
</scenario>
