<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Sow now, reap later">
  <note>A field is worth what its cities will be at the end, not what they are now.</note>
  <use tileset="base"/>
  <player color="red" score="0"/>
  <player color="blue" score="0"/>
  <position turn="blue">
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/N" rotate="180"/>
    <tile at="-1,-1" type="base/F" rotate="90"/>
    <tile at="0,-2" type="base/A" rotate="180"/>
    <tile at="0,1" type="base/M" rotate="270"/>
    <tile at="1,-1" type="base/F"/>
    <figure at="0,-1 city:E" type="follower" player="red"/>
    <figure at="-1,-1 city:N" type="follower" player="blue"/>
    <figure at="0,-2 monastery" type="follower" player="red"/>
    <figure at="0,1 city:S" type="follower" player="blue"/>
    <figure at="1,-1 field:N" type="follower" player="red"/>
  </position>
  <pile order="fixed">base/J base/K base/I</pile>
  <puzzle goal="win" value="1" difficulty="medium"
          prompt="Blue to play and win. Everyone knows the order of the last three tiles."/>
</scenario>
