<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="school" name="The School" group="promo" start="A" start-lies="beside"
         description="Complete a road to the school, and the teacher brings you the points of the next feature that is scored."
         credits="The rules are as WikiCarpedia tells them. The six roads follow one second-hand source, and were not checked
           against the printed tiles.">
  <terrain id="plaza" name="Plaza" letter="Z" shape="area" pattern="paving" color="#d8cbb0" claim="none"/>
  <symbol id="school" name="School" icon="school"/>
  <symbol id="school-road" name="Road to the school" plural="Roads to the school"/>
  <title id="teacher" name="Teacher" icon="book"/>
  <select id="paying" name="Feature to be scored" what="features" where="completed and followers"
          ask="{player} says which feature comes first, for the teacher"/>
  <select id="payees" name="Player who scores" what="players" from="paying" where="sum(paying, majority)"/>
  <select id="winners" name="Player with the majority" what="players" from="it" where="majority"/>
  <counter id="lesson" lasts="tile"/>
  <counter id="lesson-due" lasts="tile"/>
  <trigger id="lesson" name="The teacher’s lesson" when="completed" for="all" if="holds(teacher) and not counter(lesson-due) and size(payees)"
           text="When the next feature is scored, the teacher’s holder gets the same points, and the teacher goes back. If one
             tile completes several features for one player, that player says which comes first; for several players, the
             holder does. The final scoring does not count, even under La Porxada’s token.">
    <for-each what="features" from="paying" if="size(paying) = 1">
      <set counter="lesson" to="highest(winners, value)"/>
    </for-each>
    <for-each what="players" if="size(paying) > 1" where="if(size(payees) = 1, sum(paying, majority), holds(teacher))">
      <for-each what="features" from="paying" pick="one">
        <set counter="lesson" to="highest(winners, value)"/>
      </for-each>
    </for-each>
    <set counter="lesson-due" to="1"/>
  </trigger>
  <trigger id="lesson" when="after-scoring" for="all" if="holds(teacher) and counter(lesson-due)">
    <set counter="lesson-due" to="0"/>
    <points amount="counter(lesson)" say="{player} has the teacher, and so gets the same points: {number}."/>
    <award title="teacher" keep="no" say="The teacher goes back to the school."/>
  </trigger>
  <estimate id="lesson" if="holds(teacher) and pile > players" worth="5"/>
  <trigger id="teacher" name="Taking the teacher" when="after-scoring" on="road" symbol="school-road"
           text="Whoever completes a road to the school takes the teacher after that turn’s scoring, even from another player,
             and even if nobody scored.">
    <award title="teacher"/>
  </trigger>

  <tile id="A" edges="RZRR" symbols-at="plaza:E school 100,48 260%">
    <plaza sides="E" symbols="school"/>
    <road sides="N" to="plaza:E" symbols="school-road"/>
    <road sides="S" to="plaza:E" symbols="school-road"/>
    <road sides="W" to="plaza:E" symbols="school-road"/>
  </tile>
  <tile id="B" part-of="A" edges="RRRZ" symbols-at="plaza:W school 0,48 260%">
    <plaza sides="W" symbols="school"/>
    <road sides="N" to="plaza:W" symbols="school-road"/>
    <road sides="E" to="plaza:W" symbols="school-road"/>
    <road sides="S" to="plaza:W" symbols="school-road"/>
  </tile>
</tileset>
