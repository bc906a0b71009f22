<scenario format="1" title="The expansions' decisions that no lesson has">
  <use tileset="base"/>
  <use tileset="abbey-mayor" rules="mayor"/>
  <use tileset="princess-dragon"/>
  <use tileset="tower"/>
  <use tileset="bridges-castles"/>
  <use tileset="mage-witch"/>
  <player color="red"/>
  <player color="blue" prisoners="red:follower red:mayor"/>
  <position>
    <tile at="0,0" type="base/D"/>
    <tile at="1,0" type="base/U"/>
    <tile at="0,1" type="tower/K"/>
    <tile at="1,1" type="base/B"/>
    <figure at="0,0 city:N" player="red"/>
    <figure at="1,1 monastery" player="blue"/>
  </position>
  <play>
    <turn tile="princess-dragon/AA">
      <place at="2,0"/>
      <portal to="1,0 road:E"/>
    </turn>
    <turn tile="princess-dragon/H">
      <place at="0,-1" rotate="180"/>
      <princess figure="0,0 city:N"/>
    </turn>
    <turn tile="base/U">
      <place at="-1,0"/>
      <floor at="0,1"/>
      <capture figure="1,1 monastery"/>
      <exchange figure="mayor"/>
    </turn>
    <turn tile="mage-witch/C">
      <place at="0,2" rotate="90"/>
      <mage to="1,0 road:E"/>
      <guard on="0,1 tower"/>
    </turn>
    <turn tile="base/B">
      <place at="0,3"/>
      <bridge at="0,3" across="EW"/>
    </turn>
  </play>
</scenario>
