<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A pig in a shared field">
  <use tileset="base"/>
  <use tileset="traders-builders"/>
  <player color="red"/>
  <player color="blue"/>
  <position>
    <tile at="0,0" type="base/D"/>
    <tile at="0,-1" type="base/E" rotate="180"/>
    <tile at="1,0" type="base/D"/>
    <tile at="1,-1" type="base/E" rotate="180"/>
    <figure at="0,-1 field:N" type="follower" player="red"/>
    <figure at="1,-1 field:N" type="follower" player="blue"/>
  </position>
  <play>
    <turn tile="base/B">
      <place at="-1,-1"/>
      <quiz ask="move" action="deploy" prompt="Make the field pay more.">
        <deploy figure="pig" on="field:N"/>
      </quiz>
      <deploy figure="pig" on="field:N"/>
    </turn>
    <end/>
  </play>
</scenario>
