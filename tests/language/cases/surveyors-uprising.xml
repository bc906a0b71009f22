<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A road under the scoring tile uprising">
  <use tileset="base"/>
  <use tileset="land-surveyors"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position road-survey="uprising">
    <tile at="0,0" type="land-surveyors/A"/>
    <tile at="-1,0" type="base/A" rotate="270"/>
    <figure at="0,0 road:E" player="red"/>
  </position>
  <play>
    <turn tile="base/A">
      <place at="1,0" rotate="90"/>
      <deal card="city-poverty"/>
      <deal card="road-poverty"/>
      <deal card="monastery-wealth"/>
    </turn>
    <expect player="red" score="2"/>
  </play>
</scenario>
