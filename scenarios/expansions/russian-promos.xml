<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Baba Yaga likes to be alone">
  <note>Baba Yaga’s hut is held like a monastery, but pays for the empty cells around it.</note>
  <use tileset="base"/>
  <use tileset="russian-promos"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/D"/>
  </position>
  <play>
    <turn tile="russian-promos/A">
      <place at="0,1"/>
      <deploy on="yaga-hut"/>
    </turn>
    <turn tile="russian-promos/B">
      <place at="1,0"/>
    </turn>
    <expect player="red" score="0" followers="6"/>
    <quiz ask="gain" player="red" prompt="The game ends. What does the hut pay Ana?"
          hint="1 for the hut, and 1 for each empty cell around it."/>
    <end/>
    <expect player="red" score="7"/>
  </play>
</scenario>
