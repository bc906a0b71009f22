<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A bridge waits for the tile">
  <use tileset="base"/>
  <use tileset="bridges-castles"/>
  <player color="red"/>
  <player color="blue"/>
  <position turn="red">
    <tile at="0,0" type="base/B"/>
  </position>
  <play>
    <turn tile="base/B"><refused rule="bridge.build"><bridge at="0,0" across="NS"/></refused><place at="1,0"/></turn>
  </play>
</scenario>
