<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="windmill" name="Windmill" group="fan"
         description="A windmill stands on a field, farmers or not. It scores its tile and two more in each straight
           direction."
         credits="After the fan expansion of this name, as FanCloisterZone plays it. The tiles are our own.">
  <area id="sails" name="Sails" cells="..#.. ..#.. ##### ..#.. ..#.."/>
  <figure id="windmill" name="Windmill" follower="no" on="field" area="sails" completed="9" final="tiles"/>

  <tile id="A" count="4">
    <road sides="S"/>
  </tile>
  <tile id="B" count="4">
    <city sides="N"/>
    <road sides="S"/>
  </tile>
</tileset>
