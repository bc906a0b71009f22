<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A castle from the hand">
  <note>A castle tile is played instead of drawing. Its roads and cities pay 3 more. The tiles are our own.</note>
  <use tileset="base"/>
  <use tileset="german-castles"/>
  <player color="red" name="Ana" castle-tiles="german-castles/A"/>
  <player color="blue" name="Ben"/>
  <position spare-castles="german-castles/B german-castles/C german-castles/D german-castles/E german-castles/F">
    <tile at="0,0" type="base/D"/>
    <tile at="-1,0" type="base/A" rotate="270"/>
    <tile at="0,1" type="base/B"/>
    <tile at="1,1" type="base/B"/>
    <figure at="0,0 road:E" player="blue"/>
  </position>
  <play>
    <turn tile="german-castles/A">
      <place at="1,0"/>
      <deploy on="german-castle"/>
    </turn>
    <expect player="blue" score="6"/>
    <quiz ask="final-gain" player="red" prompt="The game ends. What does Ana’s castle pay?"
          hint="It pays 2, and 1 for each tile around both of its halves."/>
    <end/>
    <expect player="red" score="5"/>
  </play>
</scenario>
