<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The Count blocks a quarter, and farmers go to a barn">
  <use tileset="base"/>
  <use tileset="count"/>
  <use tileset="abbey-mayor"/>
  <use tileset="king-robber"/>
  <option name="count-move" value="clockwise"/>
  <player color="red" king="yes"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="count/A"/>
    <tile at="-1,0" type="count/B"/>
    <tile at="-2,0" type="count/C"/>
    <tile at="-2,-1" type="count/D"/>
    <tile at="-1,-1" type="count/E"/>
    <tile at="0,-1" type="count/F"/>
    <tile at="1,-1" type="count/G"/>
    <tile at="1,0" type="count/H"/>
    <tile at="1,1" type="count/I"/>
    <tile at="0,1" type="count/J"/>
    <tile at="-1,1" type="count/K"/>
    <tile at="-2,1" type="count/L"/>
    <tile at="0,-2" type="base/B"/>
    <tile at="-1,-2" type="base/B"/>
    <figure at="1,1 city:E" player="blue"/>
    <figure at="-1,0 castle-quarter" player="red"/>
    <figure at="0,0 market-quarter" player="red"/>
    <figure at="0,0 market-quarter" player="blue"/>
    <figure at="0,-2 corner:SW" player="blue" type="barn"/>
    <count at="-1,0 castle-quarter"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="2,1" rotate="270"/>
      <refused><pick figure="-1,0 castle-quarter"/></refused>
      <refused rule="count.enter-quarter"><enter-quarter figure="mayor" on="0,0 market-quarter"/></refused>
      <enter-quarter figure="mayor" on="-1,0 castle-quarter"/>
    </turn>
    <expect player="blue" score="4"/>
    <expect at="0,0" count="1"/>
    <turn tile="base/U">
      <place at="0,2" rotate="90"/>
      <deploy on="road:N"/>
    </turn>
    <turn tile="base/A">
      <place at="0,3" rotate="180"/>
      <enter-quarter on="0,0 blacksmith-quarter"/>
    </turn>
    <end/>
    <pick figure="0,0 market-quarter blue"/>
    <pick-feature on="1,1 field"/>
    <pick figure="0,0 market-quarter red"/>
    <pick-feature on="0,-1 field"/>
    <expect player="red" score="4"/>
    <expect player="blue" score="17"/>
  </play>
</scenario>
