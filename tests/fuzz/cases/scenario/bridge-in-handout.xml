<scenario format="1">
  <use tileset="base"/>
  <use tileset="bridges-castles"/>
  <player color="red"/>
  <position>
    <tile at="0,0" type="base/B"/>
    <bridge-ns at="0,0"/>
  </position>
</scenario>
