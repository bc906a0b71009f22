<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A tower takes a prisoner">
  <note>
    A new floor lets its builder capture one follower in the tower’s row or column, as far away as the tower
    has floors.
  </note>
  <use tileset="base"/>
  <use tileset="tower"/>
  <player color="red" name="Ana" floors-built="1"/>
  <player color="blue" name="Ben" score="5"/>
  <position turn="red">
    <tile at="0,0" type="tower/K"/>
    <tile at="1,0" type="base/B"/>
    <tile at="2,0" type="base/B"/>
    <tile at="1,1" type="base/B"/>
    <figure at="2,0 monastery" type="follower" player="blue"/>
    <figure at="1,1 monastery" type="follower" player="blue"/>
    <tower at="0,0" number="1"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="0,1" rotate="180"/>
      <floor at="0,0"/>
      <refused rule="tower.capture"><capture figure="1,1 monastery"/></refused>
      <capture figure="2,0 monastery"/>
    </turn>
    <turn tile="base/E">
      <place at="2,1" rotate="180"/>
      <note>Ben wants his monk back, and may buy him once in his turn.</note>
      <quiz ask="gain" player="red"
            prompt="Ben pays the ransom. What does Ana gain?"
            hint="The ransom is the same for any follower."/>
      <ransom to="red"/>
    </turn>
    <expect player="red" score="3"/>
    <expect player="blue" score="2" followers="6"/>
  </play>
</scenario>
