<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="When two outbreaks meet">
  <note>
    An outbreak and the fleas linked to it are a region. When two regions meet, the higher number stays. The
    other is eradicated, and its tile becomes the safest place on the board.
  </note>
  <use tileset="base"/>
  <use tileset="plague"/>
  <option name="plague-delay" value="0"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/E"/>
    <tile at="1,0" type="base/U" rotate="90"/>
    <tile at="2,0" type="base/N" rotate="180"/>
    <tile at="3,0" type="base/E" rotate="270"/>
    <tile at="0,1" type="base/A" rotate="270"/>
    <tile at="1,1" type="plague/E"/>
    <tile at="2,1" type="base/D"/>
    <tile at="3,1" type="base/U"/>
    <tile at="4,1" type="plague/F"/>
    <tile at="0,2" type="base/U"/>
    <tile at="1,2" type="base/V" rotate="90"/>
    <tile at="2,2" type="base/B"/>
    <tile at="4,2" type="base/V" rotate="180"/>
    <figure at="1,2 road:N" type="follower" player="blue"/>
    <outbreak at="1,1" number="1"/>
    <outbreak at="4,1" number="2"/>
    <flea at="0,1"/>
    <flea at="2,1"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="3,2" rotate="180"/>
      <note>Only the tile at 3,1 keeps the two regions apart.</note>
      <spread to="3,1"/>
      <note>An eradicated source belongs to no region, so the chain is broken at 1,1.</note>
    </turn>
    <expect at="1,1" plague="eradicated"/>
    <expect at="0,1" plague="latent"/>
    <expect at="2,1" plague="active"/>
    <turn tile="base/B">
      <place at="4,0"/>
      <flee from="1,2 road:N" to="1,1 road:S"/>
      <note>With its outbreak gone, followers may stand on the source.</note>
      <refused rule="plague.source-tile"><spread to="1,1"/></refused>
      <note>And no flea can ever follow them there.</note>
      <quiz ask="places" action="spread"
            prompt="Where may Ben put his flea? Pick every tile."
            hint="Only outbreak 2 and the two fleas linked to it still spread. The flea at 0,1 is latent."/>
      <spread to="2,2"/>
    </turn>
    <expect at="1,1" figures="blue:follower"/>
  </play>
</scenario>
