<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The Gifts">
  <note>Extend another player’s road or city, and you draw a secret gift. After drawing a tile you may play one.</note>
  <use tileset="base"/>
  <use tileset="gifts"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="base/D"/>
    <tile at="0,1" type="base/U"/>
    <figure at="0,0 city:N" player="blue"/>
    <figure at="0,1 road:E" player="red"/>
  </position>
  <play>
    <turn tile="base/G">
      <place at="0,-1" rotate="90"/>
      <deal card="sweeper"/>
    </turn>
    <expect player="red" presents="sweeper"/>
    <turn tile="base/B"><place at="0,2"/></turn>
    <turn tile="base/B">
      <open-gift/>
      <choose option="2"/>
      <pick-feature on="0,1 road:E"/>
      <place at="0,3"/>
    </turn>
    <expect player="red" score="1" followers="7" presents=""/>
  </play>
</scenario>
