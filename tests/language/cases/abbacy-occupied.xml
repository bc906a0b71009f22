<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A monastery and its abbacy are occupied together, but for a flier">
  <use tileset="base"/>
  <use tileset="monasteries"/>
  <use tileset="phantom"/>
  <use tileset="flier"/>
  <use tileset="abbey-mayor" rules="mayor"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
  </position>
  <play>
    <turn tile="monasteries/A">
      <place at="0,1"/>
      <refused rule="mayor.city-only"><deploy figure="mayor" on="abbacy"/></refused>
      <deploy on="abbacy"/>
      <refused rule="deploy.occupied"><deploy figure="phantom" on="monastery"/></refused>
    </turn>
    <turn tile="flier/B">
      <place at="1,1"/>
      <fly/>
      <roll result="1"/>
      <pick-feature on="0,1 monastery"/>
    </turn>
    <turn tile="base/U">
      <place at="1,0"/>
    </turn>
    <end/>
    <expect player="red" score="3"/>
    <expect player="blue" score="4"/>
  </play>
</scenario>
