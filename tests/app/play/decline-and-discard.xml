<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A discard, and a swap that is declined">
  <use tileset="base"/>
  <use tileset="porxada"/>
  <player color="red"/>
  <player color="blue"/>
  <position>
    <tile at="0,0" type="base/U"/>
    <tile at="0,1" type="base/B"/>
    <figure at="0,0 road:E" player="red"/>
    <figure at="0,1 monastery" player="blue"/>
  </position>
  <play>
    <turn tile="base/C"><discard/></turn>
    <turn tile="base/E"><place at="0,-1"/></turn>
    <turn tile="porxada/A">
      <place at="0,-2"/>
      <porxada choice="swap" own="0,1 monastery" other="0,0 road:E"/>
      <decline lose="0,0 road:E"/>
    </turn>
    <end/>
    <expect player="red" score="0"/>
  </play>
</scenario>
