<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="drought" name="Drought" group="fan"
         description="Farmers in a field with a drought mark get 1 less for each city."
         credits="After Drought and Pestilence, a fan expansion. Its rules give this for a barn; the same at the end
           is our inference. The tiles are our own.">
  <symbol id="drought" name="Drought mark" icon="sun"/>
  <value id="drought" name="Drought" on="field" if="count(drought)" each="-1"/>

  <tile id="A" count="2" symbols="drought">
    <city sides="N"/>
  </tile>
  <tile id="B" count="2" symbols="drought">
    <city sides="N W"/>
  </tile>
  <tile id="C" count="2" symbols="drought">
    <road sides="S"/>
  </tile>
</tileset>
