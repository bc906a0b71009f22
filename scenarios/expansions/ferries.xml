<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A ferry changes its course">
  <note>A player who extends a road may move the nearest ferry on it. A jetty without a ferry ends its road.</note>
  <use tileset="base"/>
  <use tileset="ferries"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="blue">
    <tile at="0,0" type="base/A" rotate="270"/>
    <figure at="0,0 road:E" type="follower" player="red"/>
  </position>
  <play>
    <turn tile="ferries/B">
      <place at="1,0"/>
      <note>The lake would end Ana’s road, so Ben lays the ferry to keep it open.</note>
      <ferry at="1,0" between="EW"/>
    </turn>
    <expect player="red" score="0"/>
    <turn tile="base/U">
      <place at="2,0"/>
      <refused rule="ferry.move"><ferry at="1,0" between="NS"/></refused>
      <ferry at="1,0" between="ES"/>
      <quiz ask="gain" player="red"
            prompt="Ana moves the ferry away from her road. What does she score?"
            hint="Her road now ends at the lake."/>
    </turn>
    <expect player="red" score="2" followers="7"/>
  </play>
</scenario>
