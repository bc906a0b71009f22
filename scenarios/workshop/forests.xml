<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Deer in the forest">
  <note>A forest is a new terrain. It parts fields like a city, and pays for its deer only when completed.</note>
  <use tileset="base"/>
  <use tileset="forests"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="blue">
    <tile at="1,0" type="forests/F"/>
    <tile at="2,0" type="forests/E"/>
    <figure at="1,0 field:N" type="follower" player="red"/>
  </position>
  <play>
    <turn tile="base/B">
      <place at="1,1"/>
      <deploy on="field:N"/>
      <note>The forest lies between this field and Ana’s, so Ben may claim it.</note>
    </turn>
    <turn tile="forests/A">
      <refused rule="tile.edge-mismatch"><place at="0,0"/></refused>
      <place at="0,0" rotate="90"/>
      <deploy on="forest:E"/>
    </turn>
    <turn tile="forests/A">
      <place at="3,0" rotate="270"/>
      <note>Four tiles and a deer make 6.</note>
    </turn>
    <expect player="red" score="6"/>
    <turn tile="forests/B">
      <place at="1,-1"/>
      <deploy on="forest:N"/>
    </turn>
    <note>An incomplete forest pays 1 a tile, and nothing for deer. Farmers get nothing for a forest.</note>
    <end/>
    <expect player="red" score="7"/>
    <expect player="blue" score="0"/>
  </play>
</scenario>
