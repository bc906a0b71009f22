<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Running from the plague">
  <note>
    Once a turn, one of your followers may flee along its road, city or field. A thief can run; a monk cannot.
  </note>
  <use tileset="base"/>
  <use tileset="plague"/>
  <option name="plague-delay" value="0"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/U" rotate="90"/>
    <tile at="1,0" type="base/E" rotate="90"/>
    <tile at="2,0" type="base/E" rotate="270"/>
    <tile at="3,0" type="plague/F" rotate="180"/>
    <tile at="4,0" type="base/V" rotate="90"/>
    <tile at="0,1" type="base/V" rotate="180"/>
    <tile at="1,1" type="base/U"/>
    <tile at="2,1" type="base/D" rotate="180"/>
    <tile at="3,1" type="base/U"/>
    <tile at="4,1" type="base/V"/>
    <tile at="1,2" type="base/N" rotate="180"/>
    <tile at="2,2" type="base/M"/>
    <tile at="3,2" type="base/A" rotate="270"/>
    <tile at="4,2" type="base/W" rotate="180"/>
    <figure at="2,1 road:E" type="follower" player="red"/>
    <figure at="3,2 monastery" type="follower" player="red"/>
    <outbreak at="3,0" number="1"/>
    <flea at="3,1"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="0,2" rotate="180"/>
      <note>The flea at 3,1 threatens both of Ana’s followers.</note>
      <refused rule="plague.monk"><flee from="3,2 monastery" to="3,2 road:E"/></refused>
      <refused rule="plague.flight-blocked"><flee from="2,1 road:E" to="4,1 road:W"/></refused>
      <expect action="flee" choices="3"/>
      <flee from="2,1 road:E" to="0,0 road:N"/>
      <note>Distance does not matter. The thief keeps his claim to the road wherever he stands on it.</note>
      <refused rule="plague.flight-once"><flee from="0,0 road:N" to="0,1 road:N"/></refused>
      <spread to="4,0"/>
      <note>A flight does not replace the spread, so Ana puts her flea where it hurts nobody.</note>
    </turn>
    <expect at="0,0" figures="red:follower"/>
    <turn tile="base/V">
      <place at="5,2" rotate="90"/>
      <spread to="3,2"/>
    </turn>
    <expect at="3,2" figures="" plague="active"/>
    <turn tile="base/U">
      <place at="0,-1" rotate="90"/>
      <quiz ask="places" action="flee" from="0,0 road:N"
            prompt="A new turn brings a new flight. Where may Ana’s thief flee to? Pick every stretch of road."
            hint="He stays on his own road, goes either way, and can neither enter nor pass a tile with a flea."/>
      <flee from="0,0 road:N" to="0,-1 road:N"/>
      <spread to="4,1"/>
    </turn>
  </play>
</scenario>
