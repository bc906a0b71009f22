<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The Plague: fleeing past an outbreak">
  <note>The English rules let a follower run through an active outbreak. The German rules do not.</note>
  <use tileset="base"/>
  <use tileset="plague"/>
  <option name="plague-crossing" value="yes"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/U"/>
    <tile at="1,0" type="plague/F"/>
    <tile at="0,1" type="base/B"/>
    <tile at="1,1" type="base/V" rotate="180"/>
    <tile at="2,1" type="base/U"/>
    <figure at="0,0 road:E" type="follower" player="red"/>
    <outbreak at="1,0" number="1"/>
  </position>
  <play>
    <turn tile="base/B">
      <place at="2,0"/>
      <flee from="0,0 road:E" to="2,1 road:E"/>
      <spread to="0,0"/>
      <note>Ana puts the flea where her thief stood.</note>
    </turn>
    <expect at="2,1" figures="red:follower"/>
    <expect at="0,0" plague="active"/>
  </play>
</scenario>
