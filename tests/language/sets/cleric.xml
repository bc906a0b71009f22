<tileset format="1" id="cleric-serf" name="Cleric and Serf"
         credits="After WikiCarpedia’s summary of Novelty’s fan expansion. The final rewards are our guess.">
  <require tileset="abbey-mayor" rules="barn"/>
  <title id="cleric" name="Cleric" icon="crosier"/>
  <title id="serf" name="Serf" icon="grain"/>
  <token id="cloister" name="Cloister token" icon="bell" count="14"/>
  <counter id="scored-cloisters" name="Cloisters scored" per="player"/>
  <counter id="cloister-record" name="Most cloisters"/>
  <counter id="farmer-record" name="Most farmers"/>
  <select id="finished" name="Completed monastery" what="features" on="monastery" where="completed"/>
  <select id="barns" name="Barn" what="figures" figure="barn"/>
  <trigger id="cleric" name="The Cleric" when="completed" on="monastery" for="winners">
    <set counter="scored-cloisters" by="1"/>
    <award title="cleric" if="counter(scored-cloisters) > counter(cloister-record)"/>
    <set counter="cloister-record" to="max(counter(cloister-record), counter(scored-cloisters))"/>
  </trigger>
  <trigger id="cloister-token" name="Cloister tokens" when="completed" on="monastery" if="not majority">
    <give token="cloister"/>
  </trigger>
  <trigger id="serf" name="The Serf" when="deployed" figure="barn" if="followers > counter(farmer-record)">
    <set counter="farmer-record" to="followers"/>
    <award title="serf"/>
  </trigger>
  <trigger id="rewards" name="Rewards" when="end">
    <points amount="size(finished)" if="holds(cleric)"/>
    <points amount="size(barns)" if="holds(serf)"/>
    <points amount="tokens(cloister)"/>
  </trigger>
  <tile id="A" count="2"><monastery/><road sides="E W"/></tile>
  <tile id="B" count="2"><monastery/><city sides="N"/></tile>
</tileset>
