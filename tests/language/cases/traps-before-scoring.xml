<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Solovei empties the road that he completes">
  <use tileset="base"/>
  <use tileset="russian-promos-2"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/A" rotate="270"/>
    <tile at="2,0" type="base/A" rotate="90"/>
    <tile at="0,1" type="base/B"/>
    <tile at="1,1" type="base/B"/>
    <tile at="2,1" type="base/B"/>
    <figure at="0,0 road:E" player="blue"/>
  </position>
  <play>
    <turn tile="russian-promos-2/A">
      <place at="1,0"/>
      <refused rule="deploy.terrain"><deploy on="oak"/></refused>
    </turn>
    <expect player="blue" score="0" followers="6"/>
  </play>
</scenario>
