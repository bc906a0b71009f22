<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A builder eaten in the first half of a double turn does not cancel the second">
  <use tileset="base"/>
  <use tileset="traders-builders"/>
  <use tileset="princess-dragon"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/U"/>
    <tile at="0,1" type="base/B"/>
    <figure at="0,0 road:E" player="red" type="follower"/>
    <figure at="0,0 road:E" player="red" type="builder"/>
    <dragon at="0,1"/>
  </position>
  <play>
    <turn tile="princess-dragon/W">
      <place at="1,0"/>
      <dragon to="0,0"/>
      <refused rule="dragon.walk"><dragon to="0,1"/></refused>
      <dragon to="1,0"/>
    </turn>
    <expect at="0,0" figures=""/>
    <expect turn="red"/>
    <turn tile="base/U"><place at="2,0"/></turn>
    <expect turn="blue"/>
  </play>
</scenario>
