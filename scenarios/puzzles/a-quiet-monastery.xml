<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A quiet monastery">
  <note>You have the last tile as well as the first. Prepare a place for it.</note>
  <use tileset="base"/>
  <player color="red" score="0"/>
  <player color="blue" score="5"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/E" rotate="180"/>
    <tile at="1,0" type="base/D"/>
    <tile at="1,-1" type="base/K" rotate="180"/>
    <tile at="0,1" type="base/R" rotate="180"/>
    <tile at="-1,-1" type="base/E"/>
    <tile at="0,2" type="base/R"/>
    <figure at="1,0 field:ENE" type="follower" player="blue"/>
    <figure at="1,-1 field:W" type="follower" player="red"/>
    <figure at="0,1 city:E" type="follower" player="blue"/>
    <figure at="-1,-1 city:N" type="follower" player="red"/>
    <figure at="0,2 field:S" type="follower" player="blue"/>
  </position>
  <pile order="fixed">base/B base/U base/D</pile>
  <puzzle goal="win" value="1" difficulty="medium"
          prompt="Red to play and win. Everyone knows the order of the last three tiles."/>
</scenario>
