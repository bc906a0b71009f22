<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A knight goes to the festival">
  <note>Instead of deploying on a festival tile, a player may take back any one of their own figures.</note>
  <use tileset="base"/>
  <use tileset="festival"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <figure at="0,0 city:N" player="red"/>
    <figure at="0,0 road:E" player="blue"/>
  </position>
  <play>
    <turn tile="festival/J">
      <place at="1,0"/>
      <refused rule="festival.celebrate"><celebrate figure="0,0 road:E"/></refused>
      <quiz ask="gain" player="red" prompt="Ana takes her knight back. What does she score?"
            hint="His city is not completed."/>
      <celebrate figure="0,0 city:N"/>
    </turn>
    <expect player="red" score="0" followers="7"/>
  </play>
</scenario>
