<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A shepherd gathers his flock">
  <note>
    A shepherd draws sheep from the bag. Each time his owner extends the field, she may draw again and risk the wolf,
    or gather the flock for 1 a sheep.
  </note>
  <use tileset="base"/>
  <use tileset="hills-sheep"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <play>
    <turn tile="base/B">
      <place at="0,1"/>
      <deploy figure="shepherd" on="field"/>
      <deal card="sheep-3"/>
    </turn>
    <turn tile="base/U">
      <place at="1,0"/>
      <refused rule="hills-sheep.shepherd"><deploy figure="shepherd" on="field:S"/></refused>
      <deploy figure="shepherd" on="field:N"/>
      <deal card="wolf"/>
    </turn>
    <turn tile="base/B">
      <place at="1,1"/>
      <choose option="1"/>
      <deal card="sheep-2"/>
    </turn>
    <turn tile="base/U">
      <place at="-1,0"/>
    </turn>
    <turn tile="hills-sheep/E">
      <place at="-1,1" rotate="270"/>
      <quiz ask="gain" player="red" prompt="Ana extends her field again, and gathers the flock. What does she score?"
            hint="Count the sheep, not the tokens."/>
      <choose option="2"/>
    </turn>
    <expect player="red" score="5"/>
    <expect player="blue" score="0"/>
  </play>
</scenario>
