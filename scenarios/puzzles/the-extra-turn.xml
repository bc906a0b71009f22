<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The extra turn">
  <note>Whoever clears a road of its followers plays again, and only one more tile is left.</note>
  <use tileset="base"/>
  <use tileset="europe"/>
  <player color="red" score="10"/>
  <player color="blue" score="8"/>
  <position turn="blue">
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/P" rotate="270"/>
    <tile at="0,1" type="base/Q" rotate="180"/>
    <tile at="-1,-1" type="base/F"/>
    <tile at="0,-2" type="base/W"/>
    <tile at="-2,-1" type="base/K" rotate="90"/>
    <figure at="0,1 city:E" type="follower" player="blue"/>
    <figure at="-1,-1 field:S" type="follower" player="red"/>
    <figure at="0,-2 road:S" type="follower" player="blue"/>
    <figure at="-2,-1 field:S" type="follower" player="red"/>
  </position>
  <pile order="fixed">europe/A base/V</pile>
  <puzzle goal="win" value="1" difficulty="easy"
          prompt="Blue to play and win. Everyone knows the order of the last two tiles."/>
</scenario>
