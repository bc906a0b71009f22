<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The builder’s second tile">
  <note>
    A builder joins one of your own followers. Extend that road or city later, and you play a second tile.
  </note>
  <use tileset="base"/>
  <use tileset="traders-builders"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/A" rotate="270"/>
    <tile at="1,0" type="base/U"/>
    <tile at="1,1" type="base/B"/>
    <figure at="1,0 road:E" type="follower" player="red"/>
  </position>
  <play>
    <turn tile="base/U">
      <place at="2,0"/>
      <refused rule="builder.road-or-city"><deploy figure="builder" on="field:N"/></refused>
      <refused rule="pig.farmer"><deploy figure="pig" on="field:S"/></refused>
      <deploy figure="builder" on="road:E"/>
    </turn>
    <turn tile="base/E">
      <place at="2,1" rotate="180"/>
    </turn>
    <turn tile="base/V">
      <place at="3,0"/>
      <note>Ana extends her builder’s road, so she draws again. The second tile earns no third.</note>
    </turn>
    <turn tile="base/A">
      <place at="3,1" rotate="180"/>
      <quiz ask="gain" player="red"
            prompt="Her second tile completes the road. What does she score?"
            hint="The builder adds nothing to the value."/>
    </turn>
    <expect player="red" score="5"/>
    <expect turn="blue"/>
  </play>
</scenario>
