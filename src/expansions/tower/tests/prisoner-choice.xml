<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A player with several kinds held chooses which comes back">
  <use tileset="base"/>
  <use tileset="inns-cathedrals"/>
  <use tileset="tower"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="blue">
    <tile at="0,0" type="tower/K"/>
    <tile at="1,0" type="base/B"/>
    <tile at="-1,0" type="base/B"/>
    <tile at="0,1" type="base/B"/>
    <figure at="1,0 monastery" player="red" type="follower"/>
    <figure at="-1,0 monastery" player="red" type="big-follower"/>
    <figure at="0,1 monastery" player="blue" type="follower"/>
  </position>
  <play>
    <turn tile="base/E"><place at="0,-1"/><floor at="0,0"/><capture figure="1,0 monastery"/></turn>
    <turn tile="base/E"><place at="1,-1"/></turn>
    <turn tile="base/E"><place at="-1,-1"/><floor at="0,0"/><capture figure="-1,0 monastery"/></turn>
    <turn tile="base/B">
      <place at="2,0"/>
      <floor at="0,0"/>
      <capture figure="0,1 monastery"/>
      <refused rule="turn.order"><end-turn/></refused>
      <exchange figure="big-follower"/>
    </turn>
    <expect player="red" followers="6"/>
    <expect player="blue" followers="7"/>
  </play>
</scenario>
