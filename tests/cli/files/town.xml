<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A small town">
  <use tileset="base"/>
  <use file="wells.xml"/>
  <player color="red" name="Zoë &quot;Z&quot;"/>
  <player color="blue"/>
  <play>
    <turn tile="wells/A">
      <refused rule="tile.edge-mismatch"><place at="0,-1"/></refused>
      <place at="0,-1" rotate="180"/>
      <deploy on="city:S"/>
      <note>The gate closes the town.</note>
    </turn>
    <variation>
      <turn tile="wells/A">
        <place at="1,0" rotate="90"/>
        <deploy on="road:W"/>
      </turn>
      <end/>
    </variation>
    <expect player="red" score="4"/>
  </play>
</scenario>
