<tileset format="1" id="castle-and-road" name="Castle and Road"
         credits="After WikiCarpedia’s summary of the fan expansion.">
  <terrain id="keep" name="Roadside castle" shape="landmark" icon="castle"/>
  <select id="castle-road" name="Castle road" what="features" from="tile" on="road"/>
  <select id="fief" name="Fief" what="tiles" from="castle-road"/>
  <counter id="done" name="Completed this turn" per="feature" lasts="tile"/>
  <select id="prizes" name="Completed feature in the fief" what="features" from="fief" on="road city monastery" where="counter(done)"/>
  <trigger id="note" name="Noting" when="completed"><set counter="done" to="1"/></trigger>
  <trigger id="lord" name="The castle lord" when="scoring-over" for="all">
    <for-each what="figures" on="keep" whose="own" where="not new and size(prizes)">
      <for-each what="features" from="prizes" pick="one">
        <points amount="value"/>
      </for-each>
      <return from="it"/>
    </for-each>
  </trigger>
  <tile id="A" count="3"><road sides="E W"/><keep/></tile>
  <tile id="B" count="3"><road sides="S W"/><keep/></tile>
</tileset>
