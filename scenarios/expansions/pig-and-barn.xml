<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A pig meets a barn">
  <note>
    Farmers who are joined to a barn score 1 a city and go home. With their own pig they score 2, and the pig
    may come on the joining tile.
  </note>
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <use tileset="traders-builders"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/E"/>
    <tile at="0,-1" type="base/E" rotate="180"/>
    <tile at="0,1" type="base/B"/>
    <tile at="-1,1" type="base/E" rotate="270"/>
    <tile at="0,2" type="base/E" rotate="180"/>
    <tile at="-1,2" type="base/B"/>
    <figure at="0,1 corner:SW" type="barn" player="blue"/>
    <tile at="2,1" type="base/B"/>
    <figure at="2,1 field:N" type="follower" player="red"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="1,1" rotate="180"/>
      <deploy figure="pig" on="field:N"/>
      <quiz ask="gain" player="red"
            prompt="What does Ana score?"
            hint="One completed city borders the field."/>
    </turn>
    <expect player="red" score="2" followers="7"/>
  </play>
</scenario>
