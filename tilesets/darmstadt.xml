<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="darmstadt" name="Darmstadt" group="promo" rules="church">
  <symbol id="darmstadtium" name="Darmstadtium"/>
  <value id="darmstadtium" name="Darmstadtium" on="city" if="completed" bonus="3 * count(darmstadtium)"/>

  <tile id="A" edges="CCCC" aka="DA/Cccc">
    <city sides="N E S W" symbols="darmstadtium"/>
  </tile>
  <tile id="B" edges="FRRF" aka="DA/LRR">
    <road sides="E S" to="monastery"/>
    <monastery symbols="church"/>
  </tile>
  <tile id="C" edges="RRRR" aka="DA/LRRRR">
    <road sides="N" to="monastery"/>
    <road sides="W" to="monastery"/>
    <road sides="S" to="monastery"/>
    <road sides="E" to="monastery"/>
    <monastery symbols="church"/>
  </tile>
</tileset>
