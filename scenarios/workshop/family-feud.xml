<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Family Feud">
  <note>Pennants come in the colours of three families, and no city may hold those of two.</note>
  <use tileset="base"/>
  <use tileset="family-feud"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="family-feud/A"/>
    <figure at="0,0 city:E" player="red"/>
  </position>
  <play>
    <turn tile="family-feud/C">
      <refused rule="family-feud.feud"><place at="1,0"/></refused>
      <place at="0,1"/>
    </turn>
    <turn tile="family-feud/A"><place at="1,0"/></turn>
    <end/>
    <expect player="red" score="4"/>
  </play>
</scenario>
