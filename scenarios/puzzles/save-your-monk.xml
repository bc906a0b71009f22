<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Save your monk">
  <note>A monk cannot flee. There are only three fleas, so each spread lifts one; and a flea that is cut off must move first.</note>
  <use tileset="base"/>
  <use tileset="plague"/>
  <option name="fleas" value="3"/>
  <option name="farmers" value="no"/>
  <option name="followers" value="1"/>
  <player color="red"/>
  <player color="blue"/>
  <player color="green"/>
  <position turn="red">
    <tile at="-2,0" type="base/D"/>
    <tile at="-1,0" type="base/U"/>
    <tile at="0,0" type="plague/E"/>
    <tile at="1,0" type="base/U"/>
    <tile at="2,0" type="base/U"/>
    <tile at="3,0" type="base/A" rotate="90"/>
    <figure at="3,0 monastery" type="follower" player="red"/>
    <outbreak at="0,0" number="1"/>
    <flea at="-1,0"/>
    <flea at="1,0"/>
    <flea at="2,0"/>
  </position>
  <pile order="fixed">base/C base/B base/B</pile>
  <puzzle goal="reach" value="1" difficulty="medium"
          prompt="Red to play, and keep the monk on the board through Blue’s and Green’s turns.">
    <expect at="3,0" figures="red:follower"/>
  </puzzle>
</scenario>
