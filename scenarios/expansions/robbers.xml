<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A robber on the score track">
  <note>A tile with a sack lets you put your robber beside another player’s score marker. The tiles are our own.</note>
  <use tileset="base"/>
  <use tileset="robbers"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben" score="7"/>
  <position>
    <tile at="0,0" type="base/D"/>
    <tile at="-1,0" type="base/U"/>
    <tile at="-2,0" type="base/A" rotate="270"/>
    <figure at="0,0 road:E" player="blue"/>
  </position>
  <play>
    <turn tile="robbers/A">
      <place at="1,0"/>
      <pick-player player="blue"/>
      <pass/>
    </turn>
    <expect player="red" robber-space="7"/>
    <quiz ask="gain" player="red" prompt="Ben completes his road of five tiles. What does Ana’s robber bring her?"
          hint="Half of the points, rounded up."/>
    <turn tile="base/A"><place at="2,0" rotate="90"/></turn>
    <expect player="red" score="3" robber-space="0"/>
    <expect player="blue" score="12"/>
  </play>
</scenario>
