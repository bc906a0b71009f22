<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A castle and a bridge">
  <note>
    A city of two caps may become a castle in place of scoring. Its knight then takes the value of the next
    feature completed beside it.
  </note>
  <use tileset="base"/>
  <use tileset="bridges-castles"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/E"/>
    <tile at="1,0" type="base/B"/>
    <tile at="1,-2" type="base/A"/>
    <tile at="2,0" type="base/B"/>
    <figure at="0,0 city:N" type="follower" player="red"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="0,-1" rotate="180"/>
      <castle on="city:S"/>
    </turn>
    <turn tile="base/U">
      <place-with-bridge at="1,-1" rotate="90"/>
      <deploy on="road:N"/>
      <note>Ben’s road would have met a field, so a bridge carries it across the monastery’s tile.</note>
    </turn>
    <turn tile="base/A">
      <place at="1,1" rotate="180"/>
      <quiz ask="gain" player="red"
            prompt="Ana completes Ben’s road. What does her castle score?"
            hint="The road runs past the castle. What is it worth?"/>
    </turn>
    <expect player="red" score="4"/>
    <expect player="blue" score="4"/>
  </play>
</scenario>
