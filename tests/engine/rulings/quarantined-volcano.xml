<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A volcano does nothing on a tile that extends a quarantined road">
  <use tileset="base"/>
  <use tileset="europe"/>
  <use tileset="princess-dragon"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="europe/A"/>
  </position>
  <play>
    <turn tile="princess-dragon/X"><place at="1,0"/><deploy on="field:N"/></turn>
    <expect at="1,0" figures="red:follower"/>
  </play>
</scenario>
