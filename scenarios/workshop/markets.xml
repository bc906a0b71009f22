<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Wine, grain and cloth">
  <note>Whoever completes a city takes its goods. At the end, the most of each kind scores 10.</note>
  <use tileset="base"/>
  <use tileset="markets"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="blue">
    <tile at="0,0" type="markets/A"/>
    <tile at="1,0" type="markets/A"/>
    <figure at="0,0 city:N" type="follower" player="red"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="0,-1" rotate="180"/>
      <note>The city is Ana’s, but Ben completes it, so the wine is his.</note>
    </turn>
    <expect player="blue" score="0" wine="1"/>
    <turn tile="markets/B">
      <place at="1,-1" rotate="180"/>
    </turn>
    <expect player="red" score="4" wine="1" grain="1"/>
    <note>They tie for wine, so both get 10. Ana has the most grain. Nobody has cloth.</note>
    <end/>
    <expect player="red" score="24"/>
    <expect player="blue" score="10"/>
  </play>
</scenario>
