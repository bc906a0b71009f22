<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Caught by Solovei and Vodyanoy">
  <note>Solovei takes the nearest follower on his road, and Vodyanoy all those around his lake. A player may free one instead of deploying.</note>
  <use tileset="base"/>
  <use tileset="russian-promos-2"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <tile at="-1,0" type="base/U"/>
    <figure at="0,0 city:N" player="blue"/>
    <figure at="-1,0 road:E" player="blue"/>
  </position>
  <play>
    <turn tile="russian-promos-2/A">
      <place at="1,0"/>
    </turn>
    <turn tile="russian-promos-2/B">
      <place at="-1,1"/>
      <refused rule="russian-promos-2.vodyanoy"><deploy on="field:N"/></refused>
      <refused rule="russian-promos-2.free"><free figure="-1,1 lake"/></refused>
      <free figure="1,0 oak"/>
    </turn>
    <expect player="blue" followers="6"/>
    <quiz ask="gain" player="blue" prompt="The game ends with Ben’s knight in the lake. What does he score?"
          hint="Vodyanoy takes 2 for each follower."/>
    <end/>
    <expect player="blue" score="-2"/>
  </play>
</scenario>
