<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Marketplace">
  <note>A road to a marketplace waits until all of its roads are closed. It then earns 1 more for each tile of the others.</note>
  <use tileset="base"/>
  <use tileset="marketplace"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="marketplace/B"/>
    <tile at="1,0" type="base/U"/>
    <figure at="0,0 road:W" player="red"/>
  </position>
  <play>
    <turn tile="base/A"><place at="-1,0" rotate="270"/></turn>
    <expect player="red" score="0" followers="6"/>
    <turn tile="base/A"><place at="2,0" rotate="90"/></turn>
    <expect player="red" score="5" followers="7"/>
  </play>
</scenario>
