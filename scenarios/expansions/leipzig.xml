<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="To the coiners of Leipzig">
  <note>A player may give up a road to Leipzig, and send its follower to a quarter. The city is our own layout, and the bonuses are unverified.</note>
  <use tileset="base"/>
  <use tileset="leipzig"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="leipzig/A"/>
    <tile at="1,0" type="leipzig/B"/>
    <tile at="1,1" type="leipzig/C"/>
    <tile at="0,1" type="leipzig/D"/>
    <tile at="-1,0" type="leipzig/A2"/>
    <tile at="2,0" type="leipzig/B2"/>
    <tile at="2,1" type="leipzig/C2"/>
    <tile at="-1,1" type="leipzig/D2"/>
    <tile at="1,-1" type="base/E"/>
    <tile at="1,-2" type="base/F" rotate="90"/>
    <figure at="1,-1 city:N" player="red"/>
  </position>
  <play>
    <turn tile="base/A">
      <place at="3,0" rotate="90"/>
      <deploy on="road:W"/>
      <pick figure="3,0 road:W"/>
      <pick-feature on="1,0 leipzig-quarter"/>
    </turn>
    <expect player="red" score="0" followers="5"/>
    <quiz ask="gain" player="red" prompt="Ben completes Ana’s city of three tiles and a pennant. What does she score?"
          hint="The coiners add 3 for a city with a pennant."/>
    <turn tile="base/E"><place at="1,-3" rotate="180"/></turn>
    <expect player="red" score="11"/>
  </play>
</scenario>
