<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="signposts" name="The Signposts" group="mini"
         description="A signpost is right if the road on the next tile goes the way that it shows. Right ones pay more
           the more kinds there are."
         credits="After the fan expansion of this name, as WikiCarpedia tells it. The tiles are our own.">
  <!-- Each signpost points to the north side of its tile, as drawn here. -->
  <symbol id="sign-left" name="Signpost: left" icon="signpost"/>
  <symbol id="sign-straight" name="Signpost: straight" icon="arrow"/>
  <symbol id="sign-right" name="Signpost: right" icon="flag"/>
  <select id="ahead" what="parts" from="next" side="N"/>
  <select id="right-signs" name="Right signpost" what="parts" from="feature"
          where="count(sign-left) and sum(ahead, bend) = 1 or count(sign-straight) and sum(ahead, bend) = 2 or
                 count(sign-right) and sum(ahead, bend) = 3"/>
  <value id="signposts" name="The Signposts" on="road"
         add="size(right-signs) * if(completed, kinds(right-signs, sum(ahead, bend)), 1)"
         text="A signpost is right if the road on the next tile goes left, straight or right as it shows. On a completed road each right one pays the number of different right kinds; at the end, 1."/>

  <tile id="A" count="2">
    <road sides="N S" symbols="sign-left"/>
  </tile>
  <tile id="B" count="2">
    <road sides="N W" symbols="sign-left"/>
  </tile>
  <tile id="C" count="2">
    <road sides="N S" symbols="sign-straight"/>
  </tile>
  <tile id="D" count="2">
    <road sides="N W" symbols="sign-straight"/>
  </tile>
  <tile id="E" count="2">
    <road sides="N S" symbols="sign-right"/>
  </tile>
  <tile id="F" count="2">
    <road sides="N W" symbols="sign-right"/>
  </tile>
</tileset>
