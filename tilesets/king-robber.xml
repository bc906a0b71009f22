<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="king-robber" name="King and Robber" group="major"
         description="The King goes to whoever completes the largest city, and the Robber to whoever completes the
           longest road. The variants of the option “titles” are JCloisterZone’s: 10 each; 15 for one and 40 for both;
           or 1 whenever a city or road is completed.">
  <title id="king" name="King" icon="crown"/>
  <title id="robber" name="Robber" icon="mask"/>
  <option id="titles" name="What the King and the Robber pay" choices="printed ten fifteen-or-forty as-completed"
          text="At the end, each pays 1 for every completed city or road (“printed”), or 10 (“ten”), or 15, and 40 for both together (“fifteen-or-forty”). With “as-completed”, the holder is paid during play, as each city or road is completed."/>
  <counter id="largest-city" name="Largest city"/>
  <select id="completed-city" name="Completed city" what="features" on="city" where="completed"/>
  <!-- A city that has become a castle is none. -->
  <select id="no-castle" name="City that is no castle" what="parts" from="feature" where="completed"/>
  <trigger id="king" name="The King" when="completed" on="city" for="all"
           if="option(titles) = 3 and holds(king) and size(no-castle)"
           text="Whoever completes a city of more tiles than any before takes the King. At the end he pays 1 for each completed city.">
    <points amount="1"/>
  </trigger>
  <trigger id="king" when="after-scoring" on="city" if="tiles > counter(largest-city) and size(no-castle)">
    <set counter="largest-city" to="tiles"/>
    <award title="king"/>
  </trigger>
  <trigger id="king" when="end" if="holds(king) and option(titles) != 3">
    <points amount="if(option(titles) = 0, size(completed-city), if(option(titles) = 1, 10, 15 + 5 * holds(robber)))"/>
  </trigger>
  <counter id="longest-road" name="Longest road"/>
  <select id="completed-road" name="Completed road" what="features" on="road" where="completed"/>
  <trigger id="robber" name="The Robber" when="completed" on="road" for="all" if="option(titles) = 3 and holds(robber)"
           text="Whoever completes a road of more tiles than any before takes the Robber. At the end he pays 1 for each completed road.">
    <points amount="1"/>
  </trigger>
  <trigger id="robber" when="after-scoring" on="road" if="tiles > counter(longest-road)">
    <set counter="longest-road" to="tiles"/>
    <award title="robber"/>
  </trigger>
  <trigger id="robber" when="end" if="holds(robber) and option(titles) != 3">
    <points amount="if(option(titles) = 0, size(completed-road), if(option(titles) = 1, 10, 15 + 5 * holds(king)))"/>
  </trigger>

  <tile id="A" edges="CFFF" aka="KR/LC">
    <monastery/>
    <city sides="N"/>
  </tile>
  <tile id="B" edges="CFFR" aka="KR/RC KR/RCG">
    <road sides="W" to="city:N"/>
    <city sides="N"/>
  </tile>
  <tile id="C" edges="CRRR" aka="KR/CRrR">
    <road sides="W" to="city:N"/>
    <road sides="E S"/>
    <city sides="N"/>
  </tile>
  <tile id="D" edges="CRRC" aka="KR/CcRR!">
    <road sides="S" to="city:N"/>
    <road sides="E" to="city:N"/>
    <city sides="N W" corners="SE"/>
  </tile>
  <tile id="E" edges="CCCC" aka="KR/CCcc">
    <city sides="E W"/>
    <city sides="N S"/>
    <field borders="N E" id="inner1"/>
    <field borders="N E" id="inner2"/>
  </tile>
</tileset>
