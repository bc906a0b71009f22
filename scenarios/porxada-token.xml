<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="La Porxada’s token">
  <note>
    Be in La Porxada’s city when it is completed, and your unfinished cities will pay in full at the end.
  </note>
  <use tileset="base"/>
  <use tileset="porxada"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/B"/>
    <tile at="2,0" type="base/A" rotate="180"/>
    <tile at="3,0" type="base/F" rotate="90"/>
    <tile at="0,1" type="base/E" rotate="90"/>
    <tile at="2,1" type="base/E" rotate="270"/>
    <tile at="3,1" type="base/N" rotate="90"/>
    <tile at="0,2" type="base/U"/>
    <tile at="1,2" type="base/D"/>
    <tile at="2,2" type="base/V"/>
    <tile at="3,2" type="base/M" rotate="180"/>
    <tile at="4,2" type="base/G"/>
    <figure at="0,1 city:E" type="follower" player="red"/>
    <figure at="3,1 city:N" type="follower" player="red"/>
    <figure at="4,2 city:E" type="follower" player="blue"/>
  </position>
  <play>
    <turn tile="porxada/A">
      <place at="1,1"/>
      <porxada choice="bonus"/>
      <note>Ana’s knight is in this city, and only its north side is open.</note>
    </turn>
    <turn tile="base/E">
      <place at="1,0" rotate="180"/>
      <score/>
      <note>It does not matter who places the last tile.</note>
    </turn>
    <expect player="red" score="12"/>
    <quiz ask="gain" player="red"
          prompt="The game ends with Ana’s other city still open. How many points does it gain her?"
          hint="With the token it pays as if it were completed: 2 a tile and 2 a pennant."/>
    <end/>
    <note>Both open cities had two tiles and a pennant. Ana’s paid 6 with the token, and Ben’s 3 without.</note>
    <expect player="red" score="18"/>
    <expect player="blue" score="3"/>
  </play>
</scenario>
