<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The wagon: first edition or 2016">
  <note>The first edition’s wagon follows the road. The wagon of 2016 hops to any tile next door.</note>
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <option name="wagon" value="connected"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="blue">
    <tile at="0,0" type="base/E"/>
    <tile at="1,0" type="base/V" rotate="270"/>
    <tile at="2,0" type="base/D" rotate="180"/>
    <tile at="3,0" type="base/V" rotate="90"/>
    <tile at="0,1" type="base/A" rotate="270"/>
    <tile at="1,1" type="base/X"/>
    <tile at="2,1" type="base/D"/>
    <tile at="4,1" type="base/A" rotate="90"/>
    <tile at="0,2" type="base/U"/>
    <tile at="1,2" type="base/V" rotate="90"/>
    <tile at="2,2" type="base/B"/>
    <tile at="3,2" type="base/N" rotate="180"/>
    <tile at="4,2" type="base/N" rotate="270"/>
    <figure at="2,0 road:E" type="follower" player="red"/>
  </position>
  <play>
    <turn tile="base/U">
      <place at="3,1"/>
      <deploy figure="wagon" on="road:E"/>
      <score/>
      <refused rule="wagon.out-of-reach"><wagon player="blue" to="3,2 city:E"/></refused>
      <wagon player="blue" to="4,1 monastery"/>
      <note>The monastery is both at the road’s end and next door, so either edition allows it.</note>
    </turn>
    <expect player="blue" score="4"/>
    <expect at="4,1" figures="blue:wagon"/>
  </play>
</scenario>
