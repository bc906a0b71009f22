<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A monk beats a heretic">
  <note>A monk and a heretic who are neighbours race. The first to be completed scores, and the other goes home with nothing.</note>
  <use tileset="base"/>
  <use tileset="cult"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/B"/>
    <tile at="1,0" type="cult/A"/>
    <tile at="-1,0" type="base/B"/>
    <tile at="-1,-1" type="base/U"/>
    <tile at="0,-1" type="base/U"/>
    <tile at="1,-1" type="base/U"/>
    <tile at="-1,1" type="base/U"/>
    <tile at="0,1" type="base/U"/>
    <figure at="0,0 monastery" player="red"/>
    <figure at="1,0 monastery" player="blue"/>
  </position>
  <play>
    <turn tile="base/U">
      <place at="1,1"/>
      <quiz ask="gain" player="blue" prompt="Ana’s monastery is completed first. What does Ben’s heretic score?"
            hint="He has lost the race."/>
    </turn>
    <expect player="red" score="9" followers="7"/>
    <expect player="blue" score="0" followers="7"/>
    <turn tile="base/B">
      <refused rule="cult.one-rival"><place at="2,0"/></refused>
      <place at="0,2"/>
    </turn>
  </play>
</scenario>
