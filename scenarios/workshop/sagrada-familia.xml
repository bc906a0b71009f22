<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Sagrada Família">
  <note>No later tile may close the city with the basilica. If its own tile closes a city, that pays nothing.</note>
  <use tileset="base"/>
  <use tileset="sagrada-familia"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="base/E"/>
    <figure at="0,0 city:N" player="red"/>
  </position>
  <play>
    <turn tile="sagrada-familia/A"><place at="0,-1" rotate="180"/></turn>
    <expect player="red" score="0" followers="7"/>
    <variation>
      <turn tile="sagrada-familia/A">
        <place at="0,1" rotate="180"/>
        <deploy on="city:S"/>
      </turn>
      <turn tile="base/E">
        <refused rule="sagrada-familia.never-finished"><place at="0,2"/></refused>
        <place at="1,0"/>
      </turn>
      <end/>
      <expect player="red" score="2"/>
    </variation>
  </play>
</scenario>
