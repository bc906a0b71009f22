<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A builder's double turn has one spread, in either half">
  <use tileset="base"/>
  <use tileset="plague"/>
  <use tileset="traders-builders"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/U"/>
    <tile at="0,1" type="base/B"/>
    <tile at="0,2" type="plague/F"/>
    <outbreak at="0,2" number="1"/>
    <figure at="0,0 road:E" player="red" type="follower"/>
    <figure at="0,0 road:E" player="red" type="builder"/>
  </position>
  <play>
    <turn tile="base/U"><place at="1,0"/></turn>
    <variation>
      <turn tile="base/U"><place at="1,0"/><spread to="0,1"/></turn>
      <turn tile="base/U"><place at="2,0"/><refused rule="plague.once"><spread to="0,0"/></refused></turn>
    </variation>
    <turn tile="base/U">
      <place at="2,0"/>
      <refused rule="plague.must-spread"><end-turn/></refused>
      <spread to="0,1"/>
    </turn>
    <expect turn="blue"/>
  </play>
</scenario>
