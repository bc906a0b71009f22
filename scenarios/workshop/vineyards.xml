<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The monks’ vineyards">
  <note>A completed monastery gets 3 more for each vineyard on the eight tiles around it.</note>
  <use tileset="base"/>
  <use tileset="vineyards"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="-1,-1" type="vineyards/A"/>
    <tile at="0,-1" type="base/E"/>
    <tile at="1,-1" type="base/N" rotate="90"/>
    <tile at="-1,0" type="base/E" rotate="270"/>
    <tile at="0,0" type="base/B"/>
    <tile at="1,0" type="base/E" rotate="90"/>
    <tile at="0,1" type="base/E" rotate="180"/>
    <tile at="1,1" type="vineyards/A"/>
    <figure at="0,0 monastery" type="follower" player="red"/>
  </position>
  <play>
    <turn tile="base/V">
      <place at="-1,1"/>
      <note>Nine tiles and two vineyards make 15.</note>
    </turn>
    <expect player="red" score="15"/>
    <variation>
      <note>An incomplete monastery gets nothing for them.</note>
      <end/>
      <expect player="red" score="8"/>
    </variation>
  </play>
</scenario>
