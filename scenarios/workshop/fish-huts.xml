<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Fish Huts">
  <note>A fish hut is completed by the four tiles at its corners. It pays 7, and 2 for each of those with a river.</note>
  <use tileset="base"/>
  <use tileset="fish-huts"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="fish-huts/A"/>
    <tile at="0,-1" type="base/B"/>
    <tile at="-1,-1" type="fish-huts/C" rotate="180"/>
    <tile at="1,-1" type="fish-huts/C"/>
    <tile at="0,1" type="base/B"/>
    <tile at="-1,1" type="base/B"/>
    <figure at="0,0 hut" player="red"/>
  </position>
  <play>
    <turn tile="base/B"><place at="1,1"/></turn>
    <expect player="red" score="11" followers="7"/>
    <variation>
      <end/>
      <expect player="red" score="0"/>
    </variation>
  </play>
</scenario>
