<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The Bureaucrats">
  <use tileset="base"/>
  <use file="../sets/bureaucrats.xml"/>
  <player color="red"/>
  <player color="blue"/>
  <play>
    <turn tile="base/H">
      <place at="0,-1"/>
      <deploy on="city:S"/>
    </turn>
    <turn tile="base/E">
      <place at="0,-2" rotate="180"/>
      <deploy on="city:S"/>
    </turn>
    <expect player="red" score="4"/>
    <expect player="blue" score="0"/>
  </play>
</scenario>
