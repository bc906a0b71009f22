<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="An abbot counts the row and the column">
  <note>A follower on a German monastery is a monk, as usual, or an abbot, who stays to the end and scores the unbroken lines through his tile.</note>
  <use tileset="base"/>
  <use tileset="monasteries"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/U"/>
    <tile at="1,0" type="base/U"/>
    <tile at="2,0" type="base/U"/>
    <tile at="1,1" type="base/E" rotate="180"/>
    <tile at="2,1" type="base/E" rotate="180"/>
    <tile at="0,-1" type="base/U"/>
  </position>
  <play>
    <turn tile="monasteries/A">
      <place at="0,1"/>
      <deploy on="abbacy"/>
    </turn>
    <expect player="red" score="0" followers="6"/>
    <quiz ask="gain" player="red" prompt="The game ends. What does Ana’s abbot score?"
          hint="His own tile, and those in a straight line from it. The tiles at its corners do not count."/>
    <end/>
    <expect player="red" score="5"/>
  </play>
</scenario>
