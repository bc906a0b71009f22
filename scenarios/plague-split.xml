<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Fleas fall asleep, and wake">
  <note>
    A flea is active only while a chain of fleas links it to an outbreak. Cut off, it is latent: it sleeps.
    When the supply is empty you move a flea instead, a latent one if there is any. This game has only four
    fleas, not 18.
  </note>
  <use tileset="base"/>
  <use tileset="plague"/>
  <option name="fleas" value="4"/>
  <option name="plague-delay" value="0"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/E" rotate="90"/>
    <tile at="1,0" type="base/E" rotate="270"/>
    <tile at="2,0" type="base/E" rotate="180"/>
    <tile at="3,0" type="base/B"/>
    <tile at="4,0" type="base/A"/>
    <tile at="0,1" type="plague/F" rotate="270"/>
    <tile at="1,1" type="base/U"/>
    <tile at="2,1" type="base/D"/>
    <tile at="3,1" type="base/U"/>
    <tile at="4,1" type="base/V" rotate="90"/>
    <tile at="0,2" type="base/U" rotate="90"/>
    <tile at="1,2" type="base/N" rotate="180"/>
    <tile at="2,2" type="base/M" rotate="270"/>
    <figure at="4,0 monastery" type="follower" player="red"/>
    <figure at="1,2 city:E" type="follower" player="blue"/>
    <outbreak at="0,1" number="1"/>
    <flea at="1,1"/>
    <flea at="2,1"/>
    <flea at="3,1"/>
    <flea at="4,1"/>
  </position>
  <play>
    <turn tile="base/B">
      <place at="3,2"/>
      <note>
        The flea at 4,1 is next to Ana’s monk. All four fleas lie in one region, so she may lift any of them.
      </note>
      <spread from="2,1" to="1,0"/>
      <note>By taking a link out of the chain, Ana has made her monk safe for now.</note>
    </turn>
    <expect at="4,1" plague="latent"/>
    <turn tile="base/V">
      <place at="4,2" rotate="270"/>
      <refused rule="plague.flea-source"><spread from="1,0" to="0,0"/></refused>
      <refused rule="plague.not-adjacent"><spread from="3,1" to="4,0"/></refused>
      <note>Nothing spreads from a latent flea.</note>
      <quiz ask="move" action="spread"
            prompt="Move a flea so that the one at 3,1 wakes up again."
            hint="Ben must move a latent flea. Use the other one to mend the chain back to the outbreak.">
        <expect at="3,1" plague="active"/>
      </quiz>
      <spread from="4,1" to="2,1"/>
      <note>Ben closes the gap, and the chain leads back to the outbreak.</note>
    </turn>
    <expect at="3,1" plague="active"/>
  </play>
</scenario>
