<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A tile may enclose a hole">
  <use tileset="base"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,-1" type="base/B"/>
    <tile at="1,0" type="base/B"/>
    <tile at="1,1" type="base/B"/>
    <tile at="-1,0" type="base/E" rotate="90"/>
  </position>
  <play>
    <turn tile="base/B"><place at="0,1"/><deploy on="monastery"/></turn>
    <expect at="0,1" figures="red:follower"/>
  </play>
</scenario>
