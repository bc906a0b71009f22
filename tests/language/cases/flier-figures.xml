<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Who may fly, and where they cannot land">
  <use tileset="base"/>
  <use tileset="flier"/>
  <use tileset="abbey-mayor" rules="mayor"/>
  <use tileset="traders-builders" rules="builder"/>
  <use tileset="phantom"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <tile at="1,0" type="base/U"/>
    <tile at="0,1" type="base/E" rotate="180"/>
    <tile at="1,1" type="base/B"/>
  </position>
  <play>
    <turn tile="flier/A">
      <place at="2,1"/>
      <refused rule="flier.fly"><fly figure="builder"/></refused>
      <fly figure="mayor"/>
      <roll result="1"/>
      <refused rule="flier.fly"><fly figure="phantom"/></refused>
    </turn>
    <expect at="1,0" figures=""/>
    <turn tile="flier/B">
      <place at="1,2" rotate="90"/>
      <deploy on="field:N"/>
      <refused rule="deploy.figure"><fly/></refused>
      <fly figure="phantom"/>
      <roll result="2"/>
      <expect action="pick-feature" choices="1"/>
      <pick-feature on="1,0 road:E"/>
    </turn>
    <expect at="1,0" figures="blue:phantom"/>
    <turn tile="flier/E">
      <place at="2,0"/>
      <fly/>
      <roll result="3"/>
    </turn>
    <expect player="red" followers="7"/>
  </play>
</scenario>
