<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A monastery under the scoring tile hermit">
  <use tileset="base"/>
  <use tileset="land-surveyors"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position monastery-survey="hermit">
    <tile at="0,0" type="base/B"/>
    <tile at="-1,-1" type="base/U"/>
    <tile at="0,-1" type="base/U"/>
    <tile at="-1,0" type="base/B"/>
    <tile at="1,0" type="base/B"/>
    <tile at="-1,1" type="base/E" rotate="180"/>
    <tile at="0,1" type="base/E" rotate="180"/>
    <tile at="1,1" type="base/E" rotate="180"/>
    <figure at="0,0 monastery" player="red"/>
  </position>
  <play>
    <turn tile="base/U">
      <place at="1,-1"/>
      <deal card="city-poverty"/>
      <deal card="road-poverty"/>
      <deal card="monastery-wealth"/>
    </turn>
    <expect player="red" score="6"/>
  </play>
</scenario>
