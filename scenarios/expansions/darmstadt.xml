<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A crowd at the church">
  <note>
    When one of Darmstadt’s churches is surrounded, whoever has the most followers on its nine tiles scores 3,
    even without a monk in it.
  </note>
  <use tileset="base"/>
  <use tileset="darmstadt"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="darmstadt/B"/>
    <tile at="1,0" type="base/U"/>
    <tile at="0,1" type="base/U" rotate="90"/>
    <tile at="-1,0" type="base/B"/>
    <tile at="0,-1" type="base/E"/>
    <tile at="-1,-1" type="base/E" rotate="270"/>
    <tile at="1,-1" type="base/E" rotate="90"/>
    <tile at="-1,1" type="base/B"/>
    <figure at="1,0 road:E" type="follower" player="red"/>
    <figure at="0,-1 city:N" type="follower" player="red"/>
    <figure at="-1,0 monastery" type="follower" player="blue"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="1,1" rotate="180"/>
      <quiz ask="gain" player="red"
            prompt="The church is complete, and nobody has claimed it. What does Ana score?"
            hint="Count the followers of each player round the church."/>
    </turn>
    <expect player="red" score="3"/>
    <expect player="blue" score="0"/>
  </play>
</scenario>
