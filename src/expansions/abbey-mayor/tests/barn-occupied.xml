<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A field takes one barn, and no farmer after it">
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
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
    <turn tile="base/E">
      <place at="2,1" rotate="180"/>
      <refused rule="barn.occupied"><deploy figure="barn" on="corner:NW"/></refused>
      <refused rule="barn.corner"><deploy figure="barn" on="corner:NE"/></refused>
      <refused rule="barn.no-farmer"><deploy on="field:N"/></refused>
      <refused rule="wagon.no-field"><deploy figure="wagon" on="field:N"/></refused>
    </turn>
    <end/>
    <expect player="blue" score="4"/>
  </play>
</scenario>
