<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The crow takes the nearest follower">
  <use tileset="base"/>
  <use file="../sets/carrion-crow.xml"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/B"/>
    <tile at="1,0" type="base/B"/>
    <tile at="2,0" type="base/B"/>
    <figure at="0,0 monastery" player="blue"/>
    <figure at="1,0 monastery" player="blue"/>
  </position>
  <play>
    <turn tile="carrion-crow/A">
      <place at="2,1"/>
      <refused rule="carrion-crow.crow"><pick figure="0,0 monastery"/></refused>
      <pick figure="1,0 monastery"/>
    </turn>
    <expect player="blue" followers="6"/>
  </play>
</scenario>
