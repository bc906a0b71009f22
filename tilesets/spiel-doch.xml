<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="spiel-doch" name="Spiel Doch" group="promo"
         description="Two tiles with no new rule.">
  <tile id="A" edges="CFFC" aka="SD/CC">
    <city sides="N"/>
    <city sides="W"/>
  </tile>
  <tile id="B" edges="FRRR" aka="SD/RRR SD/RRRG">
    <road sides="E" to="junction"/>
    <road sides="S" to="junction"/>
    <road sides="W" to="junction"/>
  </tile>
</tileset>
