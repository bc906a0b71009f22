<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The mage and the witch">
  <note>
    A magic tile moves the mage or the witch to an unfinished road or city. The mage adds 1 a tile, and the
    witch halves the value.
  </note>
  <use tileset="base"/>
  <use tileset="mage-witch"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/A" rotate="270"/>
    <tile at="1,0" type="base/U"/>
    <tile at="2,0" type="base/U"/>
    <tile at="3,0" type="base/U"/>
    <figure at="1,0 road:E" type="follower" player="blue"/>
  </position>
  <play>
    <turn tile="mage-witch/C">
      <place at="1,1" rotate="90"/>
      <refused rule="witch.move"><witch to="0,0 monastery"/></refused>
      <witch to="2,0 road:E"/>
    </turn>
    <turn tile="base/A">
      <place at="4,0" rotate="90"/>
      <quiz ask="gain" player="blue"
            prompt="Ben completes his road of five tiles. What does he score?"
            hint="The witch halves it, and rounds up."/>
    </turn>
    <expect player="blue" score="3"/>
  </play>
</scenario>
