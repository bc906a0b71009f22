<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Two tiles, one flea">
  <note>
    A builder’s two tiles make one turn, so they have one spread between them, in either half.
  </note>
  <use tileset="base"/>
  <use tileset="plague"/>
  <use tileset="traders-builders"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/U"/>
    <tile at="1,0" type="base/U"/>
    <tile at="0,1" type="base/B"/>
    <tile at="1,1" type="base/B"/>
    <tile at="0,2" type="plague/F"/>
    <outbreak at="0,2" number="1"/>
    <figure at="0,0 road:E" type="follower" player="red"/>
    <figure at="0,0 road:E" type="builder" player="red"/>
  </position>
  <play>
    <turn tile="base/U">
      <place at="2,0"/>
      <note>Ana may end this half without spreading, as her second tile is still to come.</note>
    </turn>
    <variation name="Ana spreads in the first half">
      <turn tile="base/U">
        <place at="2,0"/>
        <spread to="0,1"/>
      </turn>
      <turn tile="base/U">
        <place at="3,0"/>
        <refused rule="plague.once"><spread to="0,0"/></refused>
      </turn>
    </variation>
    <turn tile="base/E">
      <place at="1,2" rotate="180"/>
      <refused rule="plague.must-spread"><end-turn/></refused>
      <quiz ask="places" action="spread"
            prompt="Now she must spread. Where may the flea go?"
            hint="The tile that she has just placed counts too."/>
      <spread to="1,2"/>
    </turn>
    <expect turn="blue"/>
  </play>
</scenario>
