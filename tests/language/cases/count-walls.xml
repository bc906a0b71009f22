<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Neither the dragon nor a tower reaches the quarters">
  <use tileset="base"/>
  <use tileset="count"/>
  <use tileset="princess-dragon"/>
  <use tileset="tower"/>
  <player color="red"/>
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
    <tile at="2,0" type="tower/K"/>
    <figure at="0,0 market-quarter" player="blue"/>
    <figure at="1,0 field" player="blue"/>
    <count at="-1,0 castle-quarter"/>
    <dragon at="0,-1"/>
    <tower at="2,0" number="1"/>
  </position>
  <play>
    <turn tile="base/B">
      <place at="-1,-2"/>
      <floor at="2,0"/>
      <refused rule="tower.capture"><capture figure="0,0 market-quarter"/></refused>
      <capture figure="1,0 field"/>
    </turn>
    <turn tile="princess-dragon/I" unfinished="yes">
      <place at="0,-2"/>
      <refused rule="count.city-walls"><dragon to="0,0"/></refused>
      <dragon to="1,-1"/>
    </turn>
  </play>
</scenario>
