<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="flowers" name="Flowers" group="fan"
         description="Each player is dealt a flower. When a feature is scored, its flowers of that kind pay 3 each to
           a player with a follower there."
         credits="After the fan expansion of this name, as FanCloisterZone plays it. Three kinds of flower are our
           choice. The tiles are our own.">
  <symbol id="poppy" name="Poppy" icon="flower"/>
  <symbol id="daisy" name="Daisy" icon="sun"/>
  <symbol id="violet" name="Violet" icon="heart"/>
  <deck id="seeds" name="Flowers">
    <card id="poppy" name="Poppy" count="2"/>
    <card id="daisy" name="Daisy" count="2"/>
    <card id="violet" name="Violet" count="2"/>
  </deck>
  <trigger id="flowers" name="Flowers" when="setup">
    <draw deck="seeds"/>
  </trigger>
  <trigger id="flowers" when="scored" for="occupiers"
           text="Each player is dealt a flower. When a feature is scored, its flowers of that kind pay 3 each to a player with a follower there.">
    <points amount="3 * (cards(poppy) * count(poppy) + cards(daisy) * count(daisy) + cards(violet) * count(violet))"/>
  </trigger>

  <tile id="A" count="2" symbols="poppy">
    <city sides="N"/>
  </tile>
  <tile id="B" count="2" symbols="poppy">
    <road sides="E W"/>
  </tile>
  <tile id="C" count="2" symbols="daisy">
    <city sides="N"/>
  </tile>
  <tile id="D" count="2" symbols="daisy">
    <road sides="E W"/>
  </tile>
  <tile id="E" count="2" symbols="violet">
    <city sides="N"/>
  </tile>
  <tile id="F" count="2" symbols="violet">
    <road sides="E W"/>
  </tile>
</tileset>
