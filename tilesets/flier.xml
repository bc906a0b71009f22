<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="flier" name="The Flier" group="mini"
         description="Instead of deploying, a follower may fly one to three cells, and land even on an occupied feature.">
  <symbol id="flier" name="Flying machine" icon="flying-machine" points="W"/>
  <symbol id="diagonal-flier" name="Diagonal flying machine" icon="flying-machine" points="NW"/>
  <die id="flight" name="Flight die" faces="1 2 3"/>
  <area id="straight-ahead" name="Landing cell" cells="... #.. ..." turns="yes" reach="result(flight)" jumps="yes"/>
  <area id="diagonally-ahead" name="Landing cell" cells="#.. ... ..." turns="yes" reach="result(flight)" jumps="yes"/>
  <action id="fly" name="Fly" deploys="yes" if="(count(flier) or count(diagonal-flier)) and not result(flight)"
          say="{player}’s follower takes the flying machine." summary="Takes the flying machine"
          text="Instead of deploying, one follower may take the machine on the new tile. It flies as many cells as the die shows, where the machine points. It must land on an incomplete feature there, even an occupied one, but not on a field. If it cannot, it goes back to the supply.">
    <roll die="flight"/>
    <deploy if="count(flier)" from="straight-ahead" heading="The flier lands" ask="{player} picks where the flier lands"
            say="{player}’s follower flies to {to.cell}, and lands on {to.feature}."/>
    <deploy if="count(diagonal-flier)" from="diagonally-ahead" heading="The flier lands" ask="{player} picks where the flier lands"
            say="{player}’s follower flies to {to.cell}, and lands on {to.feature}."/>
  </action>
  <forbid id="fly" what="picking" rule="fly" if="terrain(field)" reason="A flier never lands on a field."/>
  <forbid id="fly" what="picking" rule="fly" if="completed"
          reason="A flier lands only on an incomplete feature. One that the new tile has just completed will not do."/>

  <tile id="A" edges="FFFF" symbols="diagonal-flier" aka="FL/F.d FL/F.dG"/>
  <tile id="B" edges="FFFF" symbols="flier" aka="FL/F.o"/>
  <tile id="C" edges="FRFR" symbols="diagonal-flier" aka="FL/RFr.d">
    <road sides="E W"/>
  </tile>
  <tile id="D" edges="RFRF" symbols="flier" aka="FL/RFr.NS.o">
    <road sides="N S"/>
  </tile>
  <tile id="E" edges="FRFR" symbols="flier" aka="FL/RFr.WE.o">
    <road sides="E W"/>
  </tile>
  <tile id="F" edges="FRRF" symbols="diagonal-flier" aka="FL/Rr.d">
    <road sides="E S"/>
  </tile>
  <tile id="G" edges="RFFR" symbols="flier" aka="FL/Rr.NW.o">
    <road sides="N W"/>
  </tile>
  <tile id="H" edges="FFRR" symbols="flier" aka="FL/Rr.SW.o">
    <road sides="S W"/>
  </tile>
</tileset>
