<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Two barns on one field each score in full">
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <option name="barn-sharing" value="yes"/>
  <option name="barn-rates" value="3 1 5"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/E"/>
    <tile at="0,-1" type="base/E" rotate="180"/>
    <tile at="1,0" type="base/B"/>
    <tile at="0,1" type="base/B"/>
    <tile at="1,1" type="base/B"/>
    <tile at="2,0" type="base/B"/>
    <figure at="0,0 corner:SE" player="blue" type="barn"/>
  </position>
  <play>
    <turn tile="base/E"><place at="2,1" rotate="180"/><deploy figure="barn" on="corner:NW"/></turn>
    <end/>
    <expect player="red" score="5"/>
    <expect player="blue" score="5"/>
  </play>
</scenario>
