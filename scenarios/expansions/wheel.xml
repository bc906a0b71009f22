<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The pig stops on Tax">
  <note>A numbered tile moves the pig before it is placed. The land round the wheel and the numbered tiles are our own, and some rates are unverified.</note>
  <use tileset="base"/>
  <use tileset="wheel"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <play>
    <turn tile="base/F">
      <place at="-1,0"/>
      <deploy on="city:E"/>
    </turn>
    <turn tile="base/B">
      <place at="-1,1"/>
      <crown on="3,1 crown-space"/>
    </turn>
    <quiz ask="gain" player="red" prompt="The next tile moves the pig one sector, to Tax. What does Ana’s knight bring her?"
          hint="1 for each pennant in its city, and 1 for each of her knights there."/>
    <turn tile="wheel/U-1"><place at="4,0"/></turn>
    <expect player="red" score="2"/>
    <expect player="blue" score="6" followers="7"/>
  </play>
</scenario>
