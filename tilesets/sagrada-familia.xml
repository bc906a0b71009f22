<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="sagrada-familia" name="Sagrada Família" group="fan"
         description="No later tile may close the city with the basilica. If its own tile closes a city, that pays
           nothing."
         credits="After the fan expansion of this name, from carcassonne.cat. The tiles are our own.">
  <symbol id="basilica" name="Basilica" icon="cathedral"/>
  <select id="closed" what="features" from="new-tile" on="city" symbol="basilica" where="completed"/>
  <forbid id="never-finished" name="Never finished" what="placing" if="size(closed) and not count(basilica)"
          text="No later tile may close the city with the basilica."/>
  <value id="basilica" name="Basilica" on="city" if="completed and count(basilica)" total="0"/>

  <tile id="A">
    <city sides="N" symbols="basilica"/>
  </tile>
</tileset>
