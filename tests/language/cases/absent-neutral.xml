<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="An action waits for its neutral figure">
  <use tileset="base"/>
  <use file="../sets/pedlar.xml"/>
  <player color="red"/>
  <player color="blue"/>
  <play>
    <turn tile="base/U">
      <place at="1,0"/>
      <refused rule="pedlar.peddle"><peddle/></refused>
    </turn>
    <turn tile="pedlar/A">
      <place at="2,0"/>
      <peddle/>
      <roll result="4"/>
    </turn>
    <expect at="2,0" coin="4"/>
  </play>
</scenario>
