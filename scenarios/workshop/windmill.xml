<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Windmill">
  <note>A windmill stands on a field, farmers or not. It scores its tile and two more in each straight direction.</note>
  <use tileset="base"/>
  <use tileset="windmill"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="-2,0" type="base/B"/>
    <tile at="-1,0" type="base/B"/>
    <tile at="-1,1" type="base/B"/>
    <tile at="0,1" type="base/E" rotate="180"/>
    <tile at="0,2" type="base/E"/>
    <tile at="1,1" type="windmill/A"/>
    <tile at="1,0" type="base/E" rotate="90"/>
    <tile at="2,0" type="base/E" rotate="270"/>
    <tile at="-1,-1" type="windmill/A" rotate="180"/>
    <tile at="0,-1" type="base/E"/>
    <figure at="-1,0 field:N" player="blue"/>
  </position>
  <play>
    <turn tile="base/V">
      <place at="-3,0"/>
      <refused rule="windmill.windmill"><deploy figure="windmill" on="road:S"/></refused>
    </turn>
    <turn tile="base/B">
      <place at="0,0"/>
      <deploy figure="windmill" on="field:N"/>
    </turn>
    <turn tile="base/H"><place at="0,-2"/></turn>
    <expect player="blue" score="9"/>
    <expect at="0,0" figures=""/>
  </play>
</scenario>
