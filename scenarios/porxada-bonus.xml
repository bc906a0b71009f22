<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Choosing the bonus">
  <note>
    Instead of the swap you may choose the bonus. Then, when La Porxada’s city is completed, everyone with a
    follower in it gets a token, majority or not.
  </note>
  <use tileset="base"/>
  <use tileset="porxada"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/B"/>
    <tile at="1,0" type="base/E" rotate="180"/>
    <tile at="2,0" type="base/B"/>
    <tile at="0,1" type="base/E" rotate="90"/>
    <tile at="2,1" type="base/E" rotate="270"/>
    <tile at="0,2" type="base/B"/>
    <tile at="1,2" type="base/E"/>
  </position>
  <play>
    <turn tile="porxada/A">
      <place at="1,1"/>
      <refused rule="porxada.no-follower"><porxada choice="swap"/></refused>
      <mark kind="ring" at="1,1" text="No swap"/>
      <note>With nobody on the board, Ana has only the bonus to choose.</note>
      <porxada choice="bonus"/>
      <note>
        The tile completes the city, so the tokens are given out in this very turn. A knight deployed now counts.
      </note>
      <deploy on="city:N"/>
      <quiz ask="gain" player="red"
            prompt="Ana will get a token. How many points does she gain as well?"
            hint="The city scores like any other: 2 a tile, and 2 for La Porxada’s pennant."/>
      <score/>
      <note>
        The city pays as usual, and the token comes on top. It shows its worth at the end of the game.
      </note>
    </turn>
    <expect player="red" score="12" porxada-token="yes"/>
  </play>
</scenario>
