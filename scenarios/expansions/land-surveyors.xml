<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A Highway for one scoring">
  <note>One scoring tile is in force for cities, one for roads and one for monasteries. Those for roads are unverified.</note>
  <use tileset="base"/>
  <use tileset="land-surveyors"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <play>
    <deal card="city-poverty"/>
    <deal card="highway"/>
    <deal card="hermit"/>
    <turn tile="base/A">
      <place at="1,0" rotate="90"/>
      <deploy on="road:W"/>
    </turn>
    <turn tile="base/A">
      <place at="-1,0" rotate="270"/>
      <deal card="city-wealth"/>
      <deal card="street-fair"/>
      <deal card="pilgrimage"/>
    </turn>
    <expect player="red" score="5"/>
    <quiz ask="gain" player="red" prompt="Ana completes a small city of her own. What does it pay?"
          hint="The scoring tiles have changed since the road was scored."/>
    <turn tile="base/E">
      <place at="0,-1" rotate="180"/>
      <deploy on="city:S"/>
      <deal card="jury"/>
      <deal card="uprising"/>
      <deal card="monastery-wealth"/>
    </turn>
    <expect player="red" score="12"/>
  </play>
</scenario>
