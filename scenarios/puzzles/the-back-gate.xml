<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The back gate">
  <note>Only your own score counts here. A farmer may start out on a field of his own.</note>
  <use tileset="base"/>
  <player color="red" score="8"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/F" rotate="90"/>
    <tile at="-1,0" type="base/U"/>
    <tile at="-1,-1" type="base/B"/>
    <tile at="-1,1" type="base/B"/>
    <tile at="0,-2" type="base/L" rotate="180"/>
    <tile at="-2,0" type="base/W"/>
    <tile at="1,-1" type="base/U" rotate="90"/>
    <tile at="1,-2" type="base/P" rotate="90"/>
    <tile at="-1,-2" type="base/V" rotate="180"/>
    <tile at="-2,1" type="base/V" rotate="90"/>
    <tile at="1,-3" type="base/J" rotate="180"/>
    <tile at="-3,0" type="base/U"/>
    <figure at="-1,0 road:E" type="follower" player="blue"/>
    <figure at="-1,-1 monastery" type="follower" player="red"/>
    <figure at="-1,1 monastery" type="follower" player="blue"/>
    <figure at="0,-2 field:ESE" type="follower" player="red"/>
    <figure at="-2,0 field:N" type="follower" player="blue"/>
    <figure at="1,-1 field:W" type="follower" player="red"/>
    <figure at="1,-2 road:S" type="follower" player="blue"/>
    <figure at="-1,-2 road:N" type="follower" player="red"/>
    <figure at="-2,1 road:N" type="follower" player="blue"/>
    <figure at="1,-3 city:S" type="follower" player="red"/>
    <figure at="-3,0 road:E" type="follower" player="blue"/>
  </position>
  <pile order="fixed">base/O base/T base/H</pile>
  <puzzle goal="points" value="36" difficulty="medium"
          prompt="Red to play and finish with the most points possible. Everyone knows the order of the last three tiles."/>
</scenario>
