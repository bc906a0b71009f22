<tileset format="1" id="fair-markers" name="Fair Markers"
         credits="After a draft on Carcassonne Central (topic 1189).">
  <symbol id="funfair" name="Fair" icon="tent"/>
  <token id="marker" name="Unclaimed marker" icon="coin" lies="tile"/>
  <token id="claim" name="Claimed marker" icon="star" lies="figure"/>
  <select id="fair-parts" name="Fairs on the feature" what="parts" from="feature" symbol="funfair"/>
  <select id="open-fairs" name="Unclaimed fair" what="tiles" from="fair-parts" where="lying(marker)"/>
  <trigger id="fair" name="The fair opens" when="placed" symbol="funfair">
    <put token="marker"/>
  </trigger>
  <trigger id="claiming" name="Claiming a marker" when="deployed" if="size(open-fairs)">
    <choice>
      <branch name="Claim the marker">
        <take token="marker" amount="1" keep="no" from="open-fairs" pick="one"/>
        <put token="claim" from="it"/>
      </branch>
      <branch name="Leave it"/>
    </choice>
  </trigger>
  <trigger id="prize" name="The prize" when="scored" for="winners" if="value > 0">
    <for-each what="figures" from="feature" whose="own" where="lying(claim)">
      <points amount="2"/>
      <take token="claim" from="it" keep="no"/>
    </for-each>
  </trigger>
  <trigger id="forfeit" name="The forfeit" when="returned" if="lying(claim)">
    <points amount="-1"/>
  </trigger>
  <tile id="A" count="6"><road sides="E W" symbols="funfair"/></tile>
  <tile id="B" count="6"><city sides="N" symbols="funfair"/></tile>
</tileset>
