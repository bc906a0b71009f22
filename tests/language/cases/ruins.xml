<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A ruin costs its player one turn">
  <use tileset="base"/>
  <use file="../sets/ruins.xml"/>
  <player color="red"/>
  <player color="blue"/>
  <play>
    <turn tile="ruins/B"><place at="0,1"/></turn>
    <expect player="red" turns-to-miss="1"/>
    <turn tile="base/B"><place at="0,2"/></turn>
    <expect turn="blue"/>
    <turn tile="base/B"><place at="0,3"/></turn>
    <expect turn="red"/>
  </play>
</scenario>
