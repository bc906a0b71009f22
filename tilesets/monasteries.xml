<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="monasteries" name="German Monasteries" group="mini"
         description="A follower on these monasteries may be an abbot, who stays to the end and scores the row and the
           column. The Dutch and Belgian Monasteries and the Japanese Buildings have the same rules.">
  <option id="base-monasteries" name="The base game’s monasteries" choices="replaced kept"
          text="With “replaced”, the base game’s six monasteries leave the pile. With “kept”, they are played as well."/>
  <area id="lines" name="Unbroken lines" cells=".#. ### .#." reach="999" gaps="no"/>
  <area id="arms" name="Unbroken lines" cells=".#. #.# .#." reach="999" gaps="no"/>
  <terrain id="abbacy" name="Abbacy" shape="landmark" like="monastery" icon="crosier" color="#e9dcb8"
           final="size(lines)"
           text="A follower may take the monastery as a monk, or its abbacy, shown by a crosier, as an abbot; either makes it occupied. An abbot stays to the end, even if the tile is surrounded. He then scores 1 for his tile, and 1 for each tile in the unbroken lines to the north, east, south and west. Where a flier brings both kinds, they are scored apart."/>
  <option id="monastery-reach" name="Where gold and little buildings count for these monasteries"
          choices="as-scored lines around"
          text="On the tiles that are scored (“as-scored”), always on the row and column (“lines”), or always on the nine tiles (“around”)."/>
  <domain id="reach" name="The reach of a monastery" on="abbacy" tiles="lines" if="option(monastery-reach) = 0"
          text="Gold and little buildings count on the tiles that are scored: the nine for a monk, and the lines for an abbot."
          ruling="The other options are JCloisterZone’s, for monks and abbots alike: “lines”, without the tile itself, in version 6, and “around” in version 5."/>
  <domain id="reach" on="abbacy" tiles="nearby" if="option(monastery-reach) = 2"/>
  <domain id="reach" on="monastery abbacy" tiles="arms" if="option(monastery-reach) = 1 and size(abbacy-here)"/>
  <select id="abbacy-here" name="Tile with an abbacy" what="tiles" from="it" on="abbacy"/>
  <leave-out id="replace" name="In place of the old monasteries" tiles="base/A base/B" if="option(base-monasteries) = 0"
             text="These six tiles replace the six monasteries of the base game."/>

  <tile id="A" edges="FFFF" aka="MO/M1">
    <monastery/>
    <abbacy/>
  </tile>
  <tile id="B" edges="FFFF" aka="MO/M2" scenery="1">
    <monastery/>
    <abbacy/>
  </tile>
  <tile id="C" edges="FFFF" aka="MO/M3" scenery="2">
    <monastery/>
    <abbacy/>
  </tile>
  <tile id="D" edges="FFFF" aka="MO/M4" scenery="3">
    <monastery/>
    <abbacy/>
  </tile>
  <tile id="E" edges="FFRF" aka="MO/MR1" scenery="4">
    <monastery/>
    <abbacy/>
    <road sides="S" to="monastery"/>
  </tile>
  <tile id="F" edges="FFRF" aka="MO/MR2" scenery="5">
    <monastery/>
    <abbacy/>
    <road sides="S" to="monastery"/>
  </tile>
</tileset>
