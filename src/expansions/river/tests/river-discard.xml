<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A river tile that fits nowhere does not stall the game">
  <use tileset="base"/>
  <use tileset="river"/>
  <player color="red"/>
  <player color="blue"/>
  <play>
    <turn tile="river/G">
      <refused rule="tile.edge-mismatch"><place at="0,1" rotate="90"/></refused>
      <refused rule="river.continue"><place at="0,1"/></refused>
      <place at="1,0"/>
    </turn>
    <turn tile="river/F"><place at="2,0"/></turn>
    <turn tile="river/F">
      <refused rule="river.u-turn"><place at="2,1" rotate="90"/></refused>
      <place at="2,1" rotate="180"/>
    </turn>
    <turn tile="river/E"><place at="3,1"/></turn>
    <turn tile="river/G"><discard/></turn>
    <turn tile="base/B"><place at="0,1"/></turn>
    <expect turn="blue"/>
  </play>
</scenario>
