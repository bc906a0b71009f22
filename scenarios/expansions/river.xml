<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The river comes first">
  <note>
    With the River, the game starts at a spring. Each river tile must continue the water, and it may not turn
    straight back.
  </note>
  <use tileset="base"/>
  <use tileset="river"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <play>
    <turn tile="river/G">
      <refused rule="river.continue"><place at="0,1"/></refused>
      <place at="1,0"/>
    </turn>
    <turn tile="river/F">
      <place at="2,0"/>
    </turn>
    <turn tile="river/F">
      <refused rule="river.u-turn"><place at="2,1" rotate="90"/></refused>
      <quiz ask="move" action="place"
            prompt="Place this bend so that the river can go on."
            hint="It has just turned right. Now it must turn left."/>
      <place at="2,1" rotate="180"/>
    </turn>
    <expect turn="blue"/>
  </play>
</scenario>
