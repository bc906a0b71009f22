<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Dirt Roads">
  <note>A dirt road joins only a dirt road, takes no follower and never pays.</note>
  <use tileset="base"/>
  <use tileset="dirt-roads"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="dirt-roads/C"/>
    <tile at="0,1" type="base/U"/>
  </position>
  <play>
    <turn tile="dirt-roads/A">
      <refused rule="tile.edge-mismatch"><place at="1,1"/></refused>
      <place at="0,2"/>
      <refused rule="deploy.terrain"><deploy on="track:E"/></refused>
    </turn>
    <turn tile="dirt-roads/C"><place at="1,0" rotate="180"/></turn>
    <expect player="blue" score="0"/>
  </play>
</scenario>
