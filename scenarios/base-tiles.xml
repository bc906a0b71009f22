<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Laying tiles">
  <note>
    On your turn you draw a tile and add it to the map. It must touch a tile along an edge, and every edge
    that touches must match: road to road, city to city, field to field.
  </note>
  <use tileset="base"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <play>
    <turn tile="base/E">
      <refused rule="tile.occupied"><place at="0,0"/></refused>
      <refused rule="tile.detached"><place at="1,-1"/></refused>
      <note>Touching at a corner is not enough.</note>
      <refused rule="tile.edge-mismatch"><place at="0,-1"/></refused>
      <place at="0,-1" rotate="180"/>
      <note>Turn the tile, and city meets city.</note>
    </turn>
    <turn tile="base/C">
      <discard/>
      <note>This tile is city all round, and no city edge is open. Ben puts it aside and draws again.</note>
    </turn>
    <turn tile="base/X">
      <quiz ask="places" action="place"
            prompt="Where may Ben put the crossroads? Pick every place."
            hint="It has a road on all four sides, so it can touch nothing but roads."/>
      <refused rule="tile.discard"><discard/></refused>
      <place at="1,0"/>
    </turn>
    <expect turn="red"/>
  </play>
</scenario>
