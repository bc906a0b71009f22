<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="At a fork, only the way back upstream is a U-turn">
  <use tileset="base"/>
  <use tileset="river-2"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="river-2/A"/>
    <tile at="1,0" type="river-2/L" rotate="180"/>
  </position>
  <play>
    <turn tile="river-2/F"><refused rule="river.u-turn"><place at="1,1" rotate="90"/></refused><place at="1,1" rotate="180"/></turn>
  </play>
</scenario>
