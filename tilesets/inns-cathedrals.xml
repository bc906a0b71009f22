<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="inns-cathedrals" name="Inns &amp; Cathedrals" group="major"
         description="Inns and cathedrals make roads and cities pay more, or nothing if unfinished. The big follower counts twice.">
  <symbol id="inn" name="Inn" plural="Inns" icon="inn"/>
  <symbol id="cathedral" name="Cathedral" plural="Cathedrals" icon="cathedral"/>
  <option id="incomplete-inns" name="Incomplete inns and cathedrals" choices="zero ignore"
          text="With “zero”, an unfinished road with an inn, or city with a cathedral, pays nothing at the end. With “ignore”, it pays like any other."/>
  <figure id="big-follower" name="Big follower" strength="2" plural="Big followers"
          text="Each player has one big follower. It is deployed like any other, and counts as two followers for the majority."/>
  <value id="inn" name="Inn" on="road" if="count(inn) and completed" times="2"
         say="With an inn, the road pays double if it is complete, and otherwise nothing."
         text="A completed road with an inn on it pays double, however many inns it has. If it is unfinished at the end, it pays nothing, unless the option for incomplete inns says otherwise."/>
  <value id="inn" on="road" if="count(inn) and not completed and option(incomplete-inns) = 0" times="0"/>
  <value id="cathedral" name="Cathedral" on="city" if="count(cathedral) and completed" each="1"
         say="With a cathedral, each tile and pennant pays 3 if the city is complete, and otherwise nothing."
         text="A completed city with a cathedral pays 3 for each tile and pennant, instead of 2. If it is unfinished at the end, it pays nothing, unless the option for incomplete inns says otherwise."/>
  <value id="cathedral" on="city" if="count(cathedral) and not completed and option(incomplete-inns) = 0" times="0"/>

  <tile id="A" count="2" edges="CCCC" aka="IC/Cccc.c">
    <city sides="N E S W" symbols="cathedral"/>
  </tile>
  <tile id="B" edges="FRFR" aka="IC/LRFR">
    <monastery/>
    <road sides="E" to="monastery"/>
    <road sides="W" to="monastery"/>
  </tile>
  <tile id="C" edges="CCCC" aka="IC/CCCC IC/CCCCG">
    <city sides="N"/>
    <city sides="E"/>
    <city sides="S"/>
    <city sides="W"/>
    <field id="inner1" borders="N E S W"/>
  </tile>
  <tile id="D" edges="CCFC" aka="IC/CCC">
    <city sides="N"/>
    <city sides="E"/>
    <city sides="W"/>
  </tile>
  <tile id="E" edges="CRCR" aka="IC/CRCR">
    <city sides="N"/>
    <city sides="S"/>
    <road sides="E" to="junction city:N city:S"/>
    <road sides="W" to="junction city:N city:S"/>
  </tile>
  <tile id="F" edges="CFCC" aka="IC/CCc+">
    <city sides="N W" symbols="pennant"/>
    <city sides="S"/>
  </tile>
  <tile id="G" edges="CFFF" aka="IC/C!">
    <city sides="N" corners="SE"/>
  </tile>
  <tile id="H" edges="CFRF" aka="IC/CFR">
    <city sides="N"/>
    <road sides="S" to="city:N"/>
  </tile>
  <tile id="I" edges="CRFC" aka="IC/CcR">
    <city sides="N W"/>
    <road sides="E" to="city:N"/>
  </tile>
  <tile id="J" edges="RCRC" aka="IC/CRcR+">
    <city sides="E W" symbols="pennant"/>
    <road sides="N" to="city:E"/>
    <road sides="S" to="city:E"/>
  </tile>
  <tile id="K" edges="CFRC" aka="IC/RCc.i">
    <city sides="N W"/>
    <road sides="S" to="city:N" symbols="inn"/>
  </tile>
  <tile id="L" edges="CFRR" aka="IC/RrC.i">
    <city sides="N"/>
    <road sides="S W" symbols="inn"/>
  </tile>
  <tile id="M" edges="CRRC" aka="IC/CcRr+.i">
    <city sides="N W" symbols="pennant"/>
    <road sides="E S" symbols="inn"/>
  </tile>
  <tile id="N" edges="FRRR" aka="IC/RRR.i">
    <road sides="E" to="junction" symbols="inn"/>
    <road sides="S" to="junction"/>
    <road sides="W" to="junction"/>
  </tile>
  <tile id="O" edges="FRFR" aka="IC/RFr.i IC/RFr.iG">
    <road sides="E W" symbols="inn"/>
  </tile>
  <tile id="P" edges="FFRR" aka="IC/Rr.i">
    <road sides="S W" symbols="inn"/>
  </tile>
  <tile id="Q" edges="RRRR" aka="IC/RrRr">
    <road sides="N W"/>
    <road sides="E S"/>
  </tile>
</tileset>
