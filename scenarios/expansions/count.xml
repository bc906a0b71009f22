<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Knights from the City of Carcassonne">
  <note>
    A player who scores only for others may send a follower to the City. From there it can enter a feature just before
    that is scored, unless the Count stands in its quarter.
  </note>
  <use tileset="base"/>
  <use tileset="count"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <play>
    <turn tile="base/U">
      <place at="0,2" rotate="90"/>
      <deploy on="road:N"/>
    </turn>
    <turn tile="base/A">
      <place at="0,3" rotate="180"/>
      <enter-quarter on="-1,0 castle-quarter"/>
      <note>Ben’s tile scored for Ana alone, so he may enter the City, and then move the Count out of his way.</note>
      <pick-feature on="0,0 market-quarter"/>
    </turn>
    <turn tile="base/G">
      <place at="2,1"/>
      <deploy on="city:W"/>
    </turn>
    <turn tile="base/E">
      <place at="3,1" rotate="270"/>
      <quiz ask="gain" player="blue" prompt="Ben completes Ana’s city, and sends in his follower from the castle quarter. What does he score?"
            hint="The follower arrives before the majority is counted."/>
      <pick figure="-1,0 castle-quarter"/>
      <pick-feature on="3,1 city:W"/>
    </turn>
    <expect player="red" score="9"/>
    <expect player="blue" score="6"/>
  </play>
</scenario>
