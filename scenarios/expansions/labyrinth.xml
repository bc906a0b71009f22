<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Two thieves in the labyrinth">
  <note>The labyrinth’s four roads are one. In the advanced rules each free arm may be taken, and the road pays 2 more for each follower on it.</note>
  <use tileset="base"/>
  <use tileset="labyrinth"/>
  <option name="labyrinth" value="advanced"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="labyrinth/A"/>
    <tile at="0,-1" type="base/A"/>
    <tile at="0,1" type="base/A" rotate="180"/>
    <tile at="1,0" type="base/U"/>
    <figure at="1,0 road:E" player="blue"/>
  </position>
  <play>
    <turn tile="base/W">
      <place at="-1,0"/>
      <deploy on="road:E"/>
    </turn>
    <turn tile="base/W">
      <place at="2,0"/>
      <refused rule="labyrinth.arms"><deploy on="road:W"/></refused>
      <quiz ask="gain" player="red" prompt="The road is completed. What does Ana score?"
            hint="1 for each tile, and 2 for each follower of any colour. A tie pays both in full."/>
    </turn>
    <expect player="red" score="10" followers="7"/>
    <expect player="blue" score="10" followers="7"/>
  </play>
</scenario>
