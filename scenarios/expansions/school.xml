<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The teacher’s lesson">
  <note>Whoever completes a road to the school takes the teacher. The school’s layout is second-hand.</note>
  <use tileset="base"/>
  <use tileset="school"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <play>
    <turn tile="base/A"><place at="1,0" rotate="90"/></turn>
    <expect player="red" teacher="yes" score="0"/>
    <quiz ask="gain" player="red" prompt="Ben now completes a small city of his own. What does Ana score?"
          hint="The teacher copies the next scoring, whoever makes it."/>
    <turn tile="base/E">
      <place at="0,-1" rotate="180"/>
      <deploy on="city:S"/>
    </turn>
    <expect player="red" teacher="no" score="4"/>
    <expect player="blue" score="4"/>
  </play>
</scenario>
