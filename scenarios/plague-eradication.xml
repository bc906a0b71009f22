<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The plague burns out">
  <note>
    If a turn starts with no flea in the supply, none latent and two or more outbreaks, the oldest is
    eradicated. This game has only three fleas, not 18.
  </note>
  <use tileset="base"/>
  <use tileset="plague"/>
  <option name="fleas" value="3"/>
  <option name="plague-delay" value="0"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/N" rotate="270"/>
    <tile at="1,0" type="base/B"/>
    <tile at="2,0" type="base/E" rotate="180"/>
    <tile at="4,0" type="base/U" rotate="90"/>
    <tile at="0,1" type="plague/A"/>
    <tile at="1,1" type="base/V" rotate="270"/>
    <tile at="2,1" type="base/D"/>
    <tile at="3,1" type="base/U"/>
    <tile at="4,1" type="plague/F" rotate="90"/>
    <tile at="1,2" type="base/V" rotate="90"/>
    <tile at="2,2" type="base/E" rotate="90"/>
    <tile at="3,2" type="base/F"/>
    <tile at="4,2" type="base/E" rotate="270"/>
    <outbreak at="0,1" number="1"/>
    <outbreak at="4,1" number="2"/>
    <flea at="1,1"/>
    <flea at="4,2"/>
  </position>
  <play>
    <turn tile="base/B">
      <place at="3,0"/>
      <spread to="1,0"/>
      <note>That was the last flea in the supply, and both outbreaks are still active.</note>
    </turn>
    <expect at="0,1" plague="outbreak"/>
    <turn tile="base/A">
      <expect at="0,1" plague="eradicated"/>
      <place at="0,2" rotate="270"/>
      <spread from="1,0" to="3,1"/>
      <note>The latent fleas are the new supply.</note>
    </turn>
    <turn tile="base/B">
      <place at="5,1"/>
      <spread from="1,1" to="3,2"/>
      <note>Now every flea belongs to outbreak 2, and there would be none for a new source.</note>
    </turn>
    <turn tile="plague/B">
      <place at="5,0" rotate="90"/>
      <note>The new outbreak did not have to touch the old one to end it.</note>
    </turn>
    <expect at="4,1" plague="eradicated"/>
    <expect at="5,0" plague="outbreak"/>
    <expect at="3,1" plague="latent"/>
    <turn tile="base/E">
      <place at="5,2" rotate="180"/>
      <quiz ask="places" action="spread"
            prompt="Ana must move one of the fleas. Where may it go? Pick every tile."
            hint="All three fleas are latent now. Only one outbreak is still active."/>
      <spread from="3,1" to="5,1"/>
    </turn>
  </play>
</scenario>
