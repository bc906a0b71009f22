<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Gold on the road">
  <note>A gold mine puts two bars on the board. They go to whoever scores a feature on those tiles, and pay at the end.</note>
  <use tileset="base"/>
  <use tileset="gold-mines"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/A" rotate="270"/>
    <tile at="1,0" type="base/U"/>
    <gold at="0,0"/>
    <gold at="0,0"/>
    <figure at="1,0 road:E" player="red"/>
  </position>
  <play>
    <turn tile="gold-mines/H">
      <place at="2,0"/>
      <pick-tile at="1,0"/>
    </turn>
    <turn tile="base/A">
      <place at="3,0" rotate="90"/>
    </turn>
    <expect player="red" score="4" gold="4"/>
    <quiz ask="gain" player="red" prompt="The game ends, and Ana holds four bars. What do they pay?"
          hint="From the fourth bar on, each is worth 2."/>
    <end/>
    <expect player="red" score="12"/>
  </play>
</scenario>
