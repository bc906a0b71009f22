<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="By an option, only followers go to the festival">
  <use tileset="base"/>
  <use tileset="festival"/>
  <use tileset="traders-builders" rules="builder"/>
  <option name="festival-returns" value="followers"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <figure at="0,0 city:N" player="red"/>
    <figure at="0,0 city:N" player="red" type="builder"/>
  </position>
  <play>
    <turn tile="festival/J">
      <place at="1,0"/>
      <refused rule="festival.celebrate"><celebrate figure="0,0 city:N red builder"/></refused>
      <celebrate figure="0,0 city:N red follower"/>
    </turn>
    <expect player="red" followers="7"/>
  </play>
</scenario>
