<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A flier does not land on what its tile has just completed">
  <use tileset="base"/>
  <use tileset="flier"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/A" rotate="270"/>
    <tile at="2,0" type="base/A" rotate="90"/>
    <tile at="0,1" type="base/B"/>
    <tile at="1,1" type="base/B"/>
    <tile at="2,1" type="base/B"/>
  </position>
  <play>
    <turn tile="flier/E">
      <place at="1,0"/>
      <fly/>
      <roll result="1"/>
      <refused rule="flier.fly"><pick-feature on="0,0 road:E"/></refused>
      <pick-feature on="0,0 monastery"/>
    </turn>
    <expect player="red" score="0" followers="6"/>
  </play>
</scenario>
