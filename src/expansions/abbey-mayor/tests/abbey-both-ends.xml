<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="An abbey that closes one road at both ends scores it once">
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,-1" type="base/V" rotate="270"/>
    <tile at="1,-1" type="base/V"/>
    <tile at="1,0" type="base/V" rotate="90"/>
    <tile at="-1,0" type="base/B"/>
    <tile at="0,1" type="base/B"/>
    <figure at="1,-1 road:S" player="blue" type="follower"/>
  </position>
  <play>
    <turn tile="abbey-mayor/abbey">
      <refused rule="abbey.hole"><place at="1,1"/></refused>
      <place at="0,0"/>
    </turn>
    <expect player="blue" score="3" followers="7"/>
  </play>
</scenario>
