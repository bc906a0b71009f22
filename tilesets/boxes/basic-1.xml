<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Basic box, first edition">
  <use tileset="base"/>
  <player color="red"/>
  <player color="blue"/>
</scenario>
