<?xml version="1.0" encoding="UTF-8"?>
<!-- Every later version must read and play this file as it is. -->
<scenario format="1" title="All of format 1">
  <note>Every element &amp; attribute.</note>
  <mark kind="label" at="0,0" text="Start"/>
  <use tileset="base"/>
  <use tileset="abbey-mayor" rules="abbey mayor wagon"/>
  <use tileset="plague"/>
  <use tileset="porxada"/>
  <use file="wells.xml"/>
  <option name="wagon" value="adjacent"/>
  <option name="fleas" value="12"/>
  <player color="red" name="Ana" score="12" abbeys="0" porxada-token="yes" lost="follower"/>
  <player color="blue"/>
  <position turn="blue" porxada="bonus">
    <tile at="0,0" type="base/D"/>
    <tile at="-1,0" type="base/A" rotate="270"/>
    <tile at="5,5" type="plague/E"/>
    <tile at="5,4" type="base/U" rotate="90"/>
    <tile at="9,9" type="porxada/A"/>
    <figure at="0,0 road:E" type="wagon" player="blue"/>
    <outbreak at="5,5" number="1" eradicated="yes"/>
    <flea at="5,4"/>
  </position>
  <pile order="fixed">wells/A base/W base/E</pile>
  <puzzle goal="points" value="4.5"/>
  <play>
    <turn tile="wells/A">
      <refused rule="tile.discard"><discard/></refused>
      <place at="1,0"/>
      <mark kind="arrow" from="0,0 road:E" to="1,0"/>
      <deploy on="field:N"/>
      <end-turn/>
    </turn>
    <expect turn="red"/>
    <expect at="5,4" figures="" plague="latent"/>
    <turn tile="base/W">
      <place at="2,0"/>
      <score/>
      <note back="1">The road now has two ends.</note>
      <expect action="wagon" player="blue" choices="2"/>
      <wagon player="blue" to="-1,0 monastery"/>
      <mark kind="ring" at="-1,0 monastery"/>
    </turn>
    <variation name="Still thinking">
      <turn tile="base/W" unfinished="yes">
        <place at="2,0"/>
        <pass/>
      </turn>
    </variation>
    <expect player="blue" score="4" followers="6"/>
    <expect player="red" score="12" followers="6"/>
    <end/>
  </play>
</scenario>
