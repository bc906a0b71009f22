<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="courier" name="The Courier" group="fan"
         description="The courier jumps to each letter. Deploy in his row or column, and you score what the occupied
           features around your follower are worth."
         credits="After the fan expansion of this name, as FanCloisterZone plays it. The tiles are our own.">
  <symbol id="letter" name="Sealed letter" icon="letter"/>
  <neutral id="courier" name="Courier" icon="scroll"/>
  <select id="on-his-way" what="tiles" of="courier" from="cross" where="new"/>
  <select id="addressees" what="figures" from="nearby" on="road city monastery"/>
  <select id="addresses" what="features" from="addressees"/>
  <trigger id="letter" name="Sealed letter" when="placed" symbol="letter">
    <send neutral="courier"/>
  </trigger>
  <trigger id="delivery" name="Delivery" when="deployed" if="size(on-his-way) and not sum(new-tile, count(letter))"
           text="If you deploy a follower in the courier’s row or column, on a tile without a letter, he moves there. You score the present value of each road, city and monastery with a follower on or around that tile.">
    <send neutral="courier"/>
    <points amount="sum(addresses, value)"/>
  </trigger>

  <tile id="A" count="2" symbols="letter">
    <road sides="E W"/>
  </tile>
  <tile id="B" count="2" symbols="letter">
    <city sides="N"/>
    <road sides="S W"/>
  </tile>
  <tile id="C" count="2" symbols="letter">
    <city sides="N"/>
  </tile>
</tileset>
