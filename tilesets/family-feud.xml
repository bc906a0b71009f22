<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="family-feud" name="Family Feud" group="fan"
         description="Pennants come in the colours of three families, and no city may hold those of two."
         credits="After the fan expansion of this name, as FanCloisterZone plays it. The tiles are our own.">
  <symbol id="sun-family" name="Sun" icon="sun"/>
  <symbol id="moon-family" name="Moon" icon="moon"/>
  <symbol id="star-family" name="Star" icon="star"/>
  <select id="feuding" what="features" from="new-tile" on="city"
          where="(count(sun-family) > 0) + (count(moon-family) > 0) + (count(star-family) > 0) > 1"/>
  <forbid id="feud" name="Family Feud" what="placing" if="size(feuding)"
          text="A tile may not be placed so that one city holds the pennants of two families."/>

  <tile id="A" count="2">
    <city sides="E W" symbols="pennant sun-family"/>
  </tile>
  <tile id="B" count="2">
    <city sides="N W" symbols="pennant sun-family"/>
  </tile>
  <tile id="C" count="2">
    <city sides="E W" symbols="pennant moon-family"/>
  </tile>
  <tile id="D" count="2">
    <city sides="N W" symbols="pennant moon-family"/>
  </tile>
  <tile id="E" count="2">
    <city sides="E W" symbols="pennant star-family"/>
  </tile>
  <tile id="F" count="2">
    <city sides="N W" symbols="pennant star-family"/>
  </tile>
</tileset>
