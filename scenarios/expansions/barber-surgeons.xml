<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A thief takes a bath">
  <note>A bathhouse adds its number to a completed road or city. That a lone follower then stays in it is our guess, and the tiles are our own.</note>
  <use tileset="base"/>
  <use tileset="barber-surgeons"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="base/D"/>
    <tile at="-1,0" type="base/A" rotate="270"/>
    <tile at="1,0" type="barber-surgeons/C"/>
    <figure at="0,0 road:E" player="red"/>
  </position>
  <play>
    <turn tile="base/A"><place at="2,0" rotate="90"/></turn>
    <expect player="red" score="8" followers="6"/>
    <turn tile="base/B"><place at="0,1"/></turn>
    <turn tile="base/B">
      <place at="1,1"/>
      <quiz ask="gain" player="red" prompt="Ana buys her follower back. How does her score change?"
            hint="The price is the number on the bathhouse."/>
      <pay-barber figure="1,0 bathhouse"/>
    </turn>
    <expect player="red" score="4" followers="7"/>
  </play>
</scenario>
