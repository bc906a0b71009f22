<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A field that reaches no edge can be claimed, and scores">
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,-1" type="base/E" rotate="180"/>
    <tile at="0,1" type="base/E"/>
    <tile at="1,0" type="base/E" rotate="270"/>
    <tile at="-1,0" type="base/E" rotate="90"/>
  </position>
  <play>
    <turn tile="abbey-mayor/B"><place at="0,0"/><deploy on="field:inner1"/></turn>
    <end/>
    <expect player="red" score="6"/>
  </play>
</scenario>
