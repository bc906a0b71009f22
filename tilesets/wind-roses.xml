<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="wind-roses" name="Wind Roses" group="promo" start="D" start-lies="instead"
         description="A quarter of a wind rose pays 3 if it is placed in the quadrant that it shows."
         credits="The version by Hans im Glück.">
  <symbol id="orange-rose" name="Orange wind rose" icon="rose-orange" points="N"/>
  <symbol id="blue-rose" name="Blue wind rose" icon="rose-blue" points="N"/>
  <select id="blue-roses" name="Blue wind rose" what="tiles" symbol="blue-rose"/>
  <select id="centre" name="Wind rose" what="tiles" where="count(blue-rose) or count(orange-rose) and not size(blue-roses)"/>
  <symbol id="rose-ne" name="Wind rose: north-east" icon="rose-ne"/>
  <select id="in-ne" name="New tile to the north-east" what="tiles" of="centre" from="north-east" turns="yes" symbol="rose-ne" where="new"/>
  <symbol id="rose-se" name="Wind rose: south-east" icon="rose-se"/>
  <select id="in-se" name="New tile to the south-east" what="tiles" of="centre" from="south-east" turns="yes" symbol="rose-se" where="new"/>
  <symbol id="rose-sw" name="Wind rose: south-west" icon="rose-sw"/>
  <select id="in-sw" name="New tile to the south-west" what="tiles" of="centre" from="south-west" turns="yes" symbol="rose-sw" where="new"/>
  <symbol id="rose-nw" name="Wind rose: north-west" icon="rose-nw"/>
  <select id="in-nw" name="New tile to the north-west" what="tiles" of="centre" from="north-west" turns="yes" symbol="rose-nw" where="new"/>
  <trigger id="quadrant" name="The right quadrant" when="placed"
           if="count(rose-ne) or count(rose-se) or count(rose-sw) or count(rose-nw)"
           text="The orange rose divides the table into quadrants; its own row and column lie in two each. Placing a quarter rose in the quadrant that it shows pays 3, however that tile is turned. Once the blue rose is placed, it is the centre, and north is where it points.">
    <points amount="3" if="size(in-ne) or size(in-se) or size(in-sw) or size(in-nw)"
            show="centre" say="The tile lies in the quadrant that it shows, so {player} scores {number}."/>
    <tell if="not (size(in-ne) or size(in-se) or size(in-sw) or size(in-nw))"
          show="centre" heading="The wrong quadrant" summary="The wrong quadrant"
          say="The tile does not lie in the quadrant that it shows, so it pays nothing."/>
  </trigger>

  <tile id="A" edges="CFFC" symbols="rose-ne" aka="WR/Cc.1">
    <city sides="N W"/>
  </tile>
  <tile id="B" edges="CFFC" symbols="rose-se" aka="WR/CC.2">
    <city sides="N"/>
    <city sides="W"/>
  </tile>
  <tile id="C" edges="CFCF" symbols="rose-nw" aka="WR/CFc">
    <city sides="N S"/>
  </tile>
  <tile id="D" edges="FCFR" symbols="orange-rose" aka="WR/CFR">
    <city sides="E"/>
    <road sides="W" to="city:E"/>
  </tile>
  <tile id="E" edges="FFRR" symbols="blue-rose" aka="WR/Rr">
    <road sides="S W"/>
  </tile>
  <tile id="F" edges="CFRR" symbols="rose-sw" aka="WR/RrC">
    <city sides="N"/>
    <road sides="S W"/>
  </tile>
</tileset>
