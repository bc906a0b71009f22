<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Does a flea take the pig?">
  <note>
    The printed rules are silent. By a later ruling, fleas treat pigs and builders like followers. The option
    plague-helpers can spare them.
  </note>
  <use tileset="base"/>
  <use tileset="plague"/>
  <use tileset="traders-builders"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/U"/>
    <tile at="1,0" type="base/U"/>
    <tile at="0,1" type="base/B"/>
    <tile at="1,1" type="base/B"/>
    <tile at="0,2" type="plague/F"/>
    <outbreak at="0,2" number="1"/>
    <figure at="1,1 field:N" type="follower" player="red"/>
    <figure at="0,1 field:N" type="pig" player="red"/>
  </position>
  <play>
    <turn tile="base/U">
      <place at="2,0"/>
      <quiz ask="move" action="flee"
            prompt="The flea must go to the pig’s tile. Get the pig away."
            hint="It may flee along its own field, like a farmer."/>
      <spread to="0,1"/>
      <note>Ana left the pig where it was, and the flea takes it.</note>
    </turn>
    <expect at="0,1" plague="active"/>
    <expect player="blue" score="0"/>
  </play>
</scenario>
