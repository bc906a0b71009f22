<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A flier lands in a held city">
  <note>A follower on the flying machine flies one to three cells, and may land on a feature that is already occupied.</note>
  <use tileset="base"/>
  <use tileset="flier"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
    <tile at="1,0" type="base/U"/>
    <figure at="0,0 city:N" player="blue"/>
  </position>
  <play>
    <turn tile="flier/E">
      <place at="2,0"/>
      <fly/>
      <roll result="2"/>
      <refused rule="flier.fly"><pick-feature on="0,0 field:S"/></refused>
      <pick-feature on="0,0 city:N"/>
    </turn>
    <turn tile="base/E">
      <place at="0,-1" rotate="180"/>
      <quiz ask="gain" player="red" prompt="Ben completes the city that he began. What does Ana score?"
            hint="Her flier is a knight like any other."/>
    </turn>
    <expect player="red" score="4" followers="7"/>
    <expect player="blue" score="4" followers="7"/>
  </play>
</scenario>
