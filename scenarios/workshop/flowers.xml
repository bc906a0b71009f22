<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Flowers">
  <note>Each player is dealt a flower. When a feature is scored, its flowers of that kind pay 3 each to a player with a follower there.</note>
  <use tileset="base"/>
  <use tileset="flowers"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <play>
    <deal card="poppy"/>
    <deal card="daisy"/>
    <turn tile="flowers/A">
      <place at="0,-1" rotate="180"/>
      <deploy on="city:S"/>
    </turn>
    <expect player="red" score="7"/>
    <turn tile="flowers/B">
      <place at="1,0"/>
      <deploy on="road:E"/>
    </turn>
    <turn tile="flowers/D"><place at="2,0"/></turn>
    <end/>
    <expect player="blue" score="6"/>
  </play>
</scenario>
