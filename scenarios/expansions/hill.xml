<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A hill breaks the tie">
  <note>
    A hill lies on a second tile, which leaves the pile unseen. A follower on a hill wins a tie for the majority.
  </note>
  <use tileset="base"/>
  <use tileset="hills-sheep"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/E" rotate="90"/>
    <tile at="0,1" type="base/B"/>
    <figure at="0,0 city:E" player="blue"/>
  </position>
  <play>
    <turn tile="hills-sheep/H">
      <place at="1,1"/>
      <deal-tile tile="base/V"/>
      <deploy on="city:N"/>
    </turn>
    <turn tile="base/N">
      <quiz ask="gain" player="blue" prompt="Ben joins the two cities, and each player has one knight. What does he score?"
            hint="Look at where Ana’s knight stands."/>
      <place at="1,0" rotate="270"/>
    </turn>
    <expect player="red" score="6"/>
    <expect player="blue" score="0"/>
  </play>
</scenario>
