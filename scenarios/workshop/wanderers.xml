<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Wanderers">
  <note>A wanderer owns a whole network of roads, and earns the tiles of each city that is completed on it. A mayor’s office does the same from a city.</note>
  <use tileset="base"/>
  <use tileset="wanderers"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="wanderers/A"/>
    <tile at="0,1" type="base/W" rotate="180"/>
    <tile at="-1,1" type="base/U"/>
  </position>
  <play>
    <turn tile="base/U">
      <place at="-2,1"/>
      <refused rule="wanderers.wanderer"><deploy figure="wanderer" on="road:E"/></refused>
    </turn>
    <turn tile="wanderers/A">
      <place at="1,1" rotate="90"/>
      <deploy figure="wanderer" on="road:W"/>
    </turn>
    <turn tile="base/E"><place at="0,-1" rotate="180"/></turn>
    <expect player="blue" score="2"/>
    <turn tile="base/F">
      <place at="2,1"/>
      <deploy figure="mayor" on="city:W"/>
    </turn>
    <turn tile="base/E">
      <place at="3,1" rotate="270"/>
      <pick-feature on="2,1 city:W"/>
    </turn>
    <expect player="blue" score="13"/>
    <expect at="2,1" figures="blue:office"/>
  </play>
</scenario>
