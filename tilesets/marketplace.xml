<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="marketplace" name="Marketplace" group="fan"
         description="A road to a marketplace waits until all of its roads are closed. It then earns 1 more for each
           tile of the others."
         credits="After the fan expansion of this name, as FanCloisterZone plays it. The tiles are our own.">
  <symbol id="stall" name="Market stall" icon="tent"/>
  <select id="stalls" what="parts" from="feature" symbol="stall"/>
  <select id="market-roads" what="features" of="stalls" from="tile" on="road" symbol="stall"/>
  <forbid id="open-market" name="Open market" what="scoring" on="road" symbol="stall" if="sum(market-roads, open)"
          text="A road that ends at a marketplace counts as unfinished while any road there is open."/>
  <value id="trade" name="Trade" on="road" if="completed and count(stall)" add="sum(market-roads, tiles) - tiles"
         text="A completed road to a marketplace earns 1 more for each tile of the other roads there."/>

  <tile id="A" count="3">
    <road sides="E" to="junction" symbols="stall"/>
    <road sides="S" to="junction" symbols="stall"/>
    <road sides="W" to="junction" symbols="stall"/>
  </tile>
  <tile id="B" count="2">
    <city sides="N"/>
    <road sides="E" to="junction" symbols="stall"/>
    <road sides="W" to="junction" symbols="stall"/>
  </tile>
</tileset>
