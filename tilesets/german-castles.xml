<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="german-castles" name="Castles in Germany" group="promo"
         description="Each player holds a double tile with a castle, which pays 12 when surrounded and adds 3 to its roads and cities."
         credits="The rules are as WikiCarpedia tells them. That the bonus is paid for each castle, and at the end too, is
           unverified: both are options. The six printed tiles were not found, so these are our own. In a position
           that you build, castle tiles that nobody holds and that are not in the box are drawn like any others.">
  <area id="grounds" name="Tile of its grounds" cells="..... .#### .#.## .#### ....." turns="yes"/>
  <terrain id="german-castle" name="German Castle" shape="building" icon="castle" color="#d8cbb0" area="grounds" completed="12" final="1 + size(grounds)"
           text="A follower may take the castle. It pays 12 when the ten cells around its tile are filled. At the end it pays 2,
             and 1 for each tile around."/>
  <symbol id="castle-banner" name="Castle banner" icon="flag"/>
  <option id="castle-bonus" name="How often a feature gets the bonus (unverified)" choices="each-castle once"
          text="A road or city that touches several castles gets 3 for each (“each-castle”), or 3 in all (“once”)."/>
  <option id="castle-bonus-at-the-end" name="Whether incomplete features get it (unverified)" choices="yes no"
          text="With “yes”, an unfinished road or city gets the castle’s bonus in the final scoring. With “no”, only a completed one gets it."/>
  <hand id="castle-tiles" name="Castle tile" icon="castle"/>
  <hand id="spare-castles" name="Castle tile in the box" icon="castle" owned="no"/>
  <select id="castle-cells" name="Cell of a castle tile" what="tiles" from="feature" symbol="castle-banner"/>
  <select id="castles" name="German Castle" what="parts" on="german-castle" from="nearby" of="castle-cells"/>
  <trigger id="castle-tiles" name="Castle tiles" when="setup"
           text="Each player is dealt a castle tile, or two with up to three players, and may place one instead of drawing.">
    <draw-tile hand="castle-tiles" symbol="castle-banner" amount="if(players > 3, 1, 2)"/>
  </trigger>
  <trigger id="castle-tiles" when="setup" for="active">
    <draw-tile hand="spare-castles" symbol="castle-banner" amount="6"/>
    <tell say="The castle tiles are dealt, and any others stay in the box."/>
  </trigger>
  <forbid id="castles-apart" name="Castles keep apart" what="placing" symbol="castle-banner" if="around(castle-banner)"
          text="A castle tile may not touch another, even at a corner."/>
  <value id="castle-bonus" name="The castle’s bonus" on="road city"
         if="count(castle-banner) and (completed or option(castle-bonus-at-the-end) = 0)"
         bonus="3 * if(option(castle-bonus) = 0, size(castles), 1)"
         text="A road or city that is partly on a castle tile pays 3 more, whoever placed it. That also holds for a city that La
           Porxada’s token scores as completed."/>

  <tile id="A" symbols="castle-banner">
    <german-castle/>
    <road sides="W" to="german-castle"/>
  </tile>
  <tile id="A2" part-of="A" symbols="castle-banner">
    <city sides="E"/>
  </tile>
  <tile id="B" symbols="castle-banner">
    <german-castle/>
    <road sides="N" to="german-castle"/>
    <road sides="S" to="german-castle"/>
  </tile>
  <tile id="B2" part-of="B" symbols="castle-banner">
    <city sides="N E"/>
  </tile>
  <tile id="C" symbols="castle-banner">
    <german-castle/>
    <city sides="W"/>
  </tile>
  <tile id="C2" part-of="C" symbols="castle-banner">
    <road sides="E S"/>
  </tile>
  <tile id="D" symbols="castle-banner">
    <german-castle/>
    <road sides="S" to="german-castle"/>
  </tile>
  <tile id="D2" part-of="D" symbols="castle-banner">
    <city sides="N"/>
    <road sides="E" to="city:N"/>
  </tile>
  <tile id="E" symbols="castle-banner">
    <german-castle/>
    <city sides="N"/>
    <road sides="W" to="german-castle"/>
  </tile>
  <tile id="E2" part-of="E" symbols="castle-banner">
    <road sides="N S"/>
  </tile>
  <tile id="F" symbols="castle-banner">
    <german-castle/>
    <road sides="W" to="german-castle"/>
    <road sides="N" to="german-castle"/>
  </tile>
  <tile id="F2" part-of="F" symbols="castle-banner">
    <city sides="S"/>
  </tile>
</tileset>
