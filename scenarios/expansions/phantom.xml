<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The phantom follows">
  <note>The phantom is an ordinary follower, but may be deployed as a second one in the same turn.</note>
  <use tileset="base"/>
  <use tileset="phantom"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <play>
    <turn tile="base/D">
      <place at="0,-1" rotate="180"/>
      <deploy on="road:E"/>
      <refused rule="deploy.figure"><deploy on="city:S"/></refused>
      <refused rule="deploy.occupied"><deploy figure="phantom" on="road:E"/></refused>
      <deploy figure="phantom" on="city:S"/>
      <quiz ask="gain" player="red"
            prompt="Ana has deployed two followers. What does she score?"
            hint="The city is completed, and the road is not."/>
    </turn>
    <expect player="red" score="4" followers="6"/>
  </play>
</scenario>
