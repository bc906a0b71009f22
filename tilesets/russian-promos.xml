<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="russian-promos" name="Baba Yaga and the Bogatyr" group="promo"
         description="The first two Russian promos: a hut that pays for the empty cells around it, and a road with three
           branches.">
  <terrain id="yaga-hut" name="Hut of Baba Yaga" shape="building" icon="yaga" color="#7c9c66" completed="1" final="9 - neighbors"
           text="Baba Yaga’s hut is held like a monastery. It pays 1, and 1 for each empty cell around it: so 1 when it is surrounded, and more at the end."/>
  <option id="yaga-reach" name="Where gold and little buildings count for Baba Yaga" choices="nine eight"
          text="On the hut’s tile and those around it (“nine”), or only on those around it (“eight”)."/>
  <domain id="yaga-reach" name="The reach of the hut" on="yaga-hut" tiles="around" if="option(yaga-reach)"
          text="Gold and little buildings count for the hut as for a monastery, on all nine tiles."
          ruling="The option “eight” is JCloisterZone’s, in version 6: the hut’s own tile does not count."/>

  <tile id="A" edges="FFFF" aka="RU/L">
    <yaga-hut/>
  </tile>
  <tile id="B" edges="RRRR" aka="RU/RRrr" buildings="junction 50,25 80%">
    <road sides="N" to="junction"/>
    <road sides="E S W" to="junction"/>
  </tile>
</tileset>
