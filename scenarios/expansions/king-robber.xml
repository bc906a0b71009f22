<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The King changes hands">
  <note>The King goes to whoever completes the largest city so far, whoever owns it.</note>
  <use tileset="base"/>
  <use tileset="king-robber"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/E"/>
    <tile at="1,0" type="base/E"/>
    <tile at="1,-1" type="base/G" rotate="90"/>
  </position>
  <play>
    <turn tile="base/E"><place at="0,-1" rotate="180"/></turn>
    <expect player="red" king="yes"/>
    <turn tile="base/E"><place at="1,-2" rotate="180"/></turn>
    <expect player="blue" king="yes"/>
    <quiz ask="final-gain" player="blue" prompt="The game ends. What does the King bring Ben?"
          hint="Every completed city counts, whatever its size."/>
    <end/>
    <expect player="red" score="0"/>
    <expect player="blue" score="2"/>
  </play>
</scenario>
