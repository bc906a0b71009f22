<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A hunt">
  <use tileset="base"/>
  <use file="wolf.xml"/>
  <player color="red"/>
  <player color="blue"/>
  <play>
    <turn tile="wolf/A">
      <place at="1,0"/>
      <expect at="1,0" lamb="1" wolf="0"/>
      <refused rule="wolf.hunt"><hunt at="0,0"/></refused>
      <hunt at="1,0"/>
      <refused rule="chance.roll"><roll result="4"/></refused>
      <roll result="1"/>
      <expect at="1,0" lamb="1" wolf="1"/>
    </turn>
    <turn tile="base/U">
      <place at="2,0"/>
      <hunt at="1,0"/>
      <roll result="3"/>
    </turn>
    <expect player="blue" score="3" lamb="1"/>
    <expect at="1,0" lamb="0"/>
  </play>
</scenario>
