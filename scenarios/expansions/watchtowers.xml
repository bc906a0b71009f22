<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The view from a watchtower">
  <note>
    When a road or city is completed, a follower on a watchtower’s tile first scores for what lies on the nine
    tiles there. This tower pays 3 a monastery.
  </note>
  <use tileset="base"/>
  <use tileset="watchtowers"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="watchtowers/B"/>
    <tile at="-1,0" type="base/B"/>
    <tile at="1,0" type="base/B"/>
    <tile at="0,1" type="base/E" rotate="180"/>
    <tile at="2,0" type="base/B"/>
    <figure at="0,0 city:N" type="follower" player="red"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="0,-1" rotate="180"/>
      <quiz ask="gain" player="red"
            prompt="What does Ana score in all?"
            hint="The city pays 4. Only monasteries right round the tower count."/>
    </turn>
    <expect player="red" score="10"/>
    <expect player="blue" score="0"/>
  </play>
</scenario>
