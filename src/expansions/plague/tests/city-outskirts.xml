<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Fleas and flight on the outskirts of the City of Carcassonne">
  <use tileset="base"/>
  <use tileset="plague"/>
  <use tileset="count"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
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
    <tile at="0,-2" type="plague/F" rotate="180"/>
    <outbreak at="0,-2" number="1"/>
    <figure at="0,-1 field:N" player="red"/>
    <figure at="0,0 market-quarter" player="blue"/>
  </position>
  <play>
    <turn tile="base/B">
      <place at="-1,-2"/>
      <flee from="0,-1 field:N" to="-1,-1 field:N"/>
      <spread to="0,-1"/>
    </turn>
    <expect at="-1,-1" figures="red:follower"/>
    <turn tile="base/B">
      <place at="-2,-2"/>
      <refused rule="count.city-walls"><spread to="0,0"/></refused>
      <refused><flee from="0,0 market-quarter" to="0,0 blacksmith-quarter"/></refused>
      <spread to="-1,-1"/>
    </turn>
    <expect player="red" followers="7"/>
    <expect at="0,0" figures="blue:follower" plague="none"/>
  </play>
</scenario>
