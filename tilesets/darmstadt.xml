<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="darmstadt" name="Darmstadt" group="promo"
         description="Two churches that reward a crowd, and the Darmstadtium, which adds 3 to a completed city.">
  <symbol id="church" name="Church"/>
  <select id="congregations" what="players"/>
  <trigger id="church.bonus" name="The church bonus" when="completed" on="monastery" symbol="church" for="all"
           if="sum(nearby, own) >= max(1, highest(congregations, sum(nearby, own)))"
           text="When a church is completed, claimed or not, whoever has the most followers on its nine tiles scores 3.
             Tied players each do.">
    <points amount="3" show="nearby" heading="The church pays its crowd" summary="{player} scores {points} for a church"
            say="The church at {subject.cell} is complete, and nobody has more followers on its nine tiles than {player},
              who scores {points}."/>
  </trigger>
  <symbol id="darmstadtium" name="Darmstadtium"/>
  <value id="darmstadtium" name="Darmstadtium" on="city" if="completed" bonus="3 * count(darmstadtium)"/>

  <tile id="A" edges="CCCC" aka="DA/Cccc">
    <city sides="N E S W" symbols="darmstadtium"/>
  </tile>
  <tile id="B" edges="FRRF" aka="DA/LRR">
    <road sides="E S" to="monastery"/>
    <monastery symbols="church"/>
  </tile>
  <tile id="C" edges="RRRR" aka="DA/LRRRR">
    <road sides="N" to="monastery"/>
    <road sides="W" to="monastery"/>
    <road sides="S" to="monastery"/>
    <road sides="E" to="monastery"/>
    <monastery symbols="church"/>
  </tile>
</tileset>
