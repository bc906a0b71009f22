<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Mind the fleas">
  <note>You spread a flea, and then so does Blue. Stand where it cannot reach.</note>
  <use tileset="base"/>
  <use tileset="plague"/>
  <player color="red" score="7"/>
  <player color="blue" score="2"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <tile at="-1,0" type="base/V" rotate="180"/>
    <tile at="0,1" type="base/U"/>
    <tile at="-1,-1" type="plague/C" rotate="90"/>
    <tile at="-2,-1" type="base/W"/>
    <tile at="1,0" type="base/J" rotate="180"/>
    <tile at="0,-1" type="base/I" rotate="270"/>
    <figure at="0,1 road:E" type="follower" player="blue"/>
    <figure at="0,-1 field:N" type="follower" player="blue"/>
    <outbreak at="-1,-1" number="1"/>
    <flea at="-1,0"/>
    <flea at="-2,-1"/>
    <flea at="0,0"/>
  </position>
  <pile order="fixed">base/H base/B</pile>
  <puzzle goal="win" value="1" difficulty="easy"
          prompt="Red to play and win. Everyone knows the order of the last two tiles."/>
</scenario>
