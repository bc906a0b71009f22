<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="cult" name="The Cult" group="major"
         description="A shrine is held and scored like a monastery. A heretic and a monk who are neighbours race to be
           completed first.">
  <symbol id="shrine" name="Shrine" icon="shrine"/>
  <select id="shrines" name="Shrine nearby" what="parts" from="around" on="monastery" symbol="shrine"/>
  <select id="monasteries" name="Monastery nearby" what="parts" from="around" on="monastery" where="not count(shrine)"/>
  <select id="crowded" name="Building with several rivals" what="parts" from="nearby" on="monastery"
          where="if(count(shrine), size(monasteries), size(shrines)) > 1"/>
  <forbid id="one-rival" name="One rival" what="placing" if="terrain(monastery) and size(crowded)"
          text="No shrine may have several monasteries around it, and no monastery several shrines."/>
  <trigger id="challenge" name="The challenge" when="completed" on="monastery" if="followers and count(shrine)"
           text="When an occupied shrine or monastery is completed, the followers on an incomplete rival around it go home unscored.">
    <return from="monasteries" where="not completed"/>
  </trigger>
  <trigger id="challenge" when="completed" on="monastery" if="followers and not count(shrine)">
    <return from="shrines" where="not completed"/>
  </trigger>

  <tile id="A" edges="FFFF" aka="CU/S">
    <monastery symbols="shrine"/>
  </tile>
  <tile id="B" edges="CFFF" aka="CU/SC">
    <monastery symbols="shrine"/>
    <city sides="N"/>
  </tile>
  <tile id="C" edges="FFRF" aka="CU/SR">
    <monastery symbols="shrine"/>
    <road sides="S" to="monastery"/>
  </tile>
  <tile id="D" edges="CFRF" aka="CU/SCFR">
    <monastery symbols="shrine"/>
    <city sides="N"/>
    <road sides="S" to="monastery"/>
  </tile>
  <tile id="E" edges="RFRF" aka="CU/SRFR">
    <monastery symbols="shrine"/>
    <road sides="N" to="monastery"/>
    <road sides="S" to="monastery"/>
  </tile>
  <tile id="F" edges="CRFR" aka="CU/SRCR">
    <monastery symbols="shrine"/>
    <city sides="N"/>
    <road sides="W" to="monastery"/>
    <road sides="E" to="monastery"/>
  </tile>
</tileset>
