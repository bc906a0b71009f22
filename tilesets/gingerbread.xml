<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="gingerbread" name="The Gingerbread Man" group="promo"
         description="He goes from city to city, and pays the knights of each as he leaves."
         credits="The rules are as WikiCarpedia tells them. The six printed tiles were not found, so these are our own.">
  <symbol id="gingerbread" name="Gingerbread" icon="gingerbread" badge="yes"/>
  <neutral id="gingerbread-man" name="Gingerbread Man" lies="feature"/>
  <select id="other-cities" name="Other incomplete city" what="features" on="city" where="open and not lying(gingerbread-man)"
          ask="{player} moves the Gingerbread Man to another incomplete city"
          reason="The Gingerbread Man goes only to another incomplete city."/>
  <trigger id="gingerbread-man" name="The Gingerbread Man" when="setup" for="active"
           text="He starts in the start tile’s city. After a turn with one of his tiles, its placer moves him to another
             incomplete city, if there is one. He also moves when his city is completed, before it is scored; with nowhere
             to go he then leaves the board. Whenever he leaves a city, each knight there scores 1 for each of its tiles.">
    <send neutral="gingerbread-man" from="other-cities"/>
  </trigger>
  <trigger id="gingerbread-man" when="completed" on="city" if="lying(gingerbread-man)">
    <points for="occupiers" amount="own * tiles" say="The Gingerbread Man leaves: {player} scores {number}, 1 a tile for each knight."/>
    <withdraw neutral="gingerbread-man" if="not size(other-cities)"/>
    <send neutral="gingerbread-man" from="other-cities" pick="one"/>
  </trigger>
  <trigger id="gingerbread-man" when="turn-end" symbol="gingerbread" if="size(other-cities)">
    <for-each what="features" from="gingerbread-man">
      <points for="occupiers" amount="own * tiles" say="The Gingerbread Man leaves: {player} scores {number}, 1 a tile for each knight."/>
    </for-each>
    <send neutral="gingerbread-man" from="other-cities" pick="one"/>
  </trigger>
  <value id="gingerbread-at-the-end" name="The Gingerbread Man and La Porxada" on="city"
         if="final and completed and lying(gingerbread-man)" bonus="own * tiles"
         text="If La Porxada’s token scores his city as completed, he pays those knights too, and stays where he is."/>

  <tile id="A" symbols="gingerbread">
    <city sides="N"/>
  </tile>
  <tile id="B" symbols="gingerbread">
    <city sides="N W"/>
  </tile>
  <tile id="C" symbols="gingerbread">
    <city sides="N"/>
    <road sides="S" to="city:N"/>
  </tile>
  <tile id="D" symbols="gingerbread">
    <road sides="E W"/>
  </tile>
  <tile id="E" symbols="gingerbread">
    <road sides="S W"/>
  </tile>
  <tile id="F" symbols="gingerbread">
    <city sides="N"/>
    <city sides="S"/>
  </tile>
</tileset>
