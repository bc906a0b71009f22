<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="fish-huts" name="Fish Huts" group="fan"
         description="A fish hut is completed by the four tiles at its corners. It pays 7, and 2 for each of those
           with a river."
         credits="After the fan expansion of this name, as FanCloisterZone plays it. The tiles are our own.">
  <terrain id="hut" name="Fish hut" shape="building" area="diagonal" completed="7 + 2 * size(waters)" final="0"/>
  <select id="waters" name="Fishing ground" what="tiles" from="diagonal" on="river"/>

  <tile id="A" count="3">
    <hut/>
  </tile>
  <tile id="B" count="2">
    <hut/>
    <road sides="S"/>
  </tile>
  <tile id="C" count="3">
    <river sides="E"/>
  </tile>
  <tile id="D" count="2">
    <river sides="S W"/>
  </tile>
</tileset>
