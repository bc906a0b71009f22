<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Flocks are joined and enclosed">
  <use tileset="base"/>
  <use tileset="hills-sheep"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/B"/>
    <tile at="0,1" type="base/U"/>
    <tile at="0,2" type="base/E" rotate="180"/>
    <tile at="1,0" type="base/B"/>
    <tile at="2,0" type="base/U" rotate="90"/>
    <figure at="0,0 field" player="red" type="shepherd"/>
    <figure at="0,2 field" player="blue" type="shepherd"/>
    <sheep-4 at="0,0 field" player="red" figure="shepherd"/>
    <sheep-4 at="0,2 field" player="blue" figure="shepherd"/>
  </position>
  <play>
    <turn tile="base/A">
      <place at="1,1" rotate="90"/>
      <choose option="1"/>
      <refused rule="chance.card"><deal card="sheep-4"/></refused>
      <deal card="sheep-1"/>
    </turn>
    <turn tile="base/B">
      <place at="1,2"/>
      <choose option="2"/>
    </turn>
    <variation>
      <turn tile="base/B">
        <place at="1,2"/>
        <choose option="1"/>
        <deal card="wolf"/>
      </turn>
      <expect player="red" score="0"/>
      <expect at="0,0" sheep-4="0" figures=""/>
    </variation>
    <expect player="red" score="9"/>
    <expect player="blue" score="9"/>
    <turn tile="base/R">
      <place at="0,3"/>
    </turn>
    <turn tile="base/R">
      <place at="0,4" rotate="180"/>
      <deploy figure="shepherd" on="field"/>
      <deal card="sheep-3"/>
    </turn>
    <expect player="blue" score="12"/>
  </play>
</scenario>
