<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="North is where the rose points">
  <note>A quarter rose pays 3 in the quadrant that it shows. The orange rose is the centre, until the blue one is placed.</note>
  <use tileset="base"/>
  <use tileset="wind-roses"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="wind-roses/D"/>
  </position>
  <play>
    <turn tile="wind-roses/A">
      <place at="0,-1"/>
    </turn>
    <expect player="red" score="3"/>
    <turn tile="wind-roses/E">
      <place at="-1,0" rotate="180"/>
      <note>The blue rose is the centre now. It lies upside down, so its north is at the bottom.</note>
    </turn>
    <turn tile="wind-roses/C">
      <quiz ask="gain" player="red" prompt="This tile shows the north-west. Ana places it below the orange rose. What does she score?"
            hint="Seen from the blue rose, north is down and west is to the right."/>
      <place at="0,1" rotate="90"/>
    </turn>
    <expect player="red" score="6"/>
  </play>
</scenario>
