<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The Little Forest">
  <note>Twelve forest tiles open the game, stack by stack, and each must continue the forest.</note>
  <use tileset="base"/>
  <use tileset="little-forest"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <play>
    <refused rule="pile.stack"><turn tile="little-forest/D"/></refused>
    <turn tile="little-forest/A"><place at="0,1" rotate="180"/></turn>
    <turn tile="little-forest/A"><place at="0,2"/></turn>
    <turn tile="little-forest/A">
      <refused rule="little-forest.one-forest"><place at="0,3" rotate="180"/></refused>
      <place at="1,2" rotate="270"/>
    </turn>
  </play>
</scenario>
