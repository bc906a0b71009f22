<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A city under the scoring tile bad-neighbourhood">
  <use tileset="base"/>
  <use tileset="land-surveyors"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position city-survey="bad-neighbourhood">
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/F" rotate="90"/>
    <figure at="0,0 city:N" player="red"/>
    <figure at="0,-1 city:N" player="red"/>
    <figure at="0,-1 city:N" player="blue"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="0,-2" rotate="180"/>
      <deal card="city-poverty"/>
      <deal card="road-poverty"/>
      <deal card="monastery-wealth"/>
    </turn>
    <expect player="red" score="4"/>
    <expect player="blue" score="0"/>
  </play>
</scenario>
