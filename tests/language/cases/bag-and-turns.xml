<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A bag of tokens and picks in turn">
  <use tileset="base"/>
  <use file="../sets/court.xml"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/B"/>
    <tile at="1,0" type="base/B"/>
    <tile at="2,0" type="base/B"/>
    <figure at="0,0 field" player="red"/>
    <figure at="0,0 field" player="blue"/>
    <figure at="1,0 field" player="blue"/>
  </position>
  <play>
    <turn tile="court/A">
      <place at="3,0"/>
      <deal card="seal"/>
    </turn>
    <expect player="red" seal="1"/>
    <turn tile="court/A">
      <place at="2,1"/>
      <refused rule="chance.card"><deal card="seal"/></refused>
      <deal card="writ"/>
    </turn>
    <expect at="2,1" writ="1"/>
    <end/>
    <pick figure="0,0 field red"/>
    <pick figure="0,0 field blue"/>
    <pick figure="1,0 field"/>
    <expect player="red" score="-1"/>
    <expect player="blue" score="4"/>
  </play>
</scenario>
