<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="ruins" name="The Ruins" credits="After the fan expansion of this name, from Carcassonne Central (topic 1430).">
  <symbol id="lake-inn" name="Inn by a lake" icon="inn"/>
  <symbol id="ruin" name="Ruin" icon="tower"/>
  <trigger id="inn-by-lake" name="The inn" when="placed" symbol="lake-inn">
    <extra-turn again="yes"/>
  </trigger>
  <trigger id="ruin" name="The ruin" when="placed" symbol="ruin">
    <skip-turn/>
  </trigger>
  <tile id="A" edges="FFFF" count="4" symbols="lake-inn"/>
  <tile id="B" edges="FFFF" count="4" symbols="ruin"/>
</tileset>
