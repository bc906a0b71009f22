<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A wagon reaches an abbacy by the monastery’s road">
  <use tileset="base"/>
  <use tileset="monasteries"/>
  <use tileset="abbey-mayor" rules="wagon"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="monasteries/E"/>
    <figure at="0,0 road:S" player="red" type="wagon"/>
  </position>
  <play>
    <turn tile="monasteries/F">
      <place at="0,1" rotate="180"/>
      <wagon player="red" to="0,1 abbacy"/>
    </turn>
    <expect at="0,1" figures="red:wagon"/>
  </play>
</scenario>
