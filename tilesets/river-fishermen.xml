<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="river-fishermen" name="Fishermen of the River" group="fan"
         description="A follower may claim a stretch of river. Completed, it pays 2 a tile; unfinished, 1."
         credits="After the fan expansion Fishermen, as the VASSAL module’s notes and FanCloisterZone tell it. The
           tiles are our own.">
  <terrain id="river"/>
  <value id="fishing" name="Fishing" on="river" add="if(completed, 2, 1) * tiles"/>

  <tile id="A" count="3">
    <river sides="E"/>
  </tile>
  <tile id="B" count="3">
    <river sides="E W"/>
  </tile>
  <tile id="C" count="3">
    <river sides="S W"/>
  </tile>
  <tile id="D">
    <river sides="E" to="junction"/>
    <river sides="S" to="junction"/>
    <river sides="W" to="junction"/>
  </tile>
  <tile id="E">
    <city sides="N"/>
    <river sides="E W"/>
  </tile>
  <!-- A stretch ends at the fork of the River II. -->
  <tile id="F" replaces="river-2/L" aka="RI.2/III">
    <river sides="N" to="junction"/>
    <river sides="E" to="junction"/>
    <river sides="W" to="junction"/>
  </tile>
</tileset>
