<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="crop-circles" name="Crop Circles I" group="mini"
         description="After a crop circle, everyone may add a follower beside one of their own, or everyone must take one
           back.">
  <symbol id="pitchfork" name="Crop circle: pitchfork" icon="crop-pitchfork"/>
  <select id="farmers" name="Farmer" what="figures" on="field" where="not sheltered"/>
  <select id="own-farmers" name="Own farmer" what="figures" from="farmers" whose="own"
          ask="{player} picks one of their farmers" reason="It is {player}’s turn to pick, and only their own farmers will do."/>
  <trigger id="pitchfork" name="The pitchfork circle" when="turn-end" symbol="pitchfork" if="size(farmers)"
           text="After a turn that placed a pitchfork circle, its player chooses for everyone. Either each player may add a follower beside one of their own farmers, or each must take one of their farmers back, unscored. The next player begins.">
    <choice>
      <branch name="Everyone may add a farmer">
        <for-each what="players" whose="others">
          <deploy figure="any" pick="optional" from="own-farmers"/>
        </for-each>
        <deploy figure="any" pick="optional" from="own-farmers"/>
      </branch>
      <branch name="Everyone takes a farmer back">
        <for-each what="players" whose="others">
          <return pick="one" from="own-farmers"/>
        </for-each>
        <return pick="one" from="own-farmers"/>
      </branch>
    </choice>
  </trigger>
  <symbol id="club" name="Crop circle: club" icon="crop-club"/>
  <select id="thieves" name="Thief" what="figures" on="road" where="not sheltered"/>
  <select id="own-thieves" name="Own thief" what="figures" from="thieves" whose="own"
          ask="{player} picks one of their thieves" reason="It is {player}’s turn to pick, and only their own thieves will do."/>
  <trigger id="club" name="The club circle" when="turn-end" symbol="club" if="size(thieves)"
           text="After a turn that placed a club circle, its player chooses for everyone. Either each player may add a follower beside one of their own thieves, or each must take one of their thieves back, unscored. The next player begins.">
    <choice>
      <branch name="Everyone may add a thief">
        <for-each what="players" whose="others">
          <deploy figure="any" pick="optional" from="own-thieves"/>
        </for-each>
        <deploy figure="any" pick="optional" from="own-thieves"/>
      </branch>
      <branch name="Everyone takes a thief back">
        <for-each what="players" whose="others">
          <return pick="one" from="own-thieves"/>
        </for-each>
        <return pick="one" from="own-thieves"/>
      </branch>
    </choice>
  </trigger>
  <symbol id="shield" name="Crop circle: shield" icon="crop-shield"/>
  <select id="knights" name="Knight" what="figures" on="city" where="not sheltered"/>
  <select id="own-knights" name="Own knight" what="figures" from="knights" whose="own"
          ask="{player} picks one of their knights" reason="It is {player}’s turn to pick, and only their own knights will do."/>
  <trigger id="shield" name="The shield circle" when="turn-end" symbol="shield" if="size(knights)"
           text="After a turn that placed a shield circle, its player chooses for everyone. Either each player may add a follower beside one of their own knights, or each must take one of their knights back, unscored. The next player begins.">
    <choice>
      <branch name="Everyone may add a knight">
        <for-each what="players" whose="others">
          <deploy figure="any" pick="optional" from="own-knights"/>
        </for-each>
        <deploy figure="any" pick="optional" from="own-knights"/>
      </branch>
      <branch name="Everyone takes a knight back">
        <for-each what="players" whose="others">
          <return pick="one" from="own-knights"/>
        </for-each>
        <return pick="one" from="own-knights"/>
      </branch>
    </choice>
  </trigger>

  <tile id="A" edges="CFFC" symbols="shield" aka="CC.1/Cc.1">
    <city sides="N W"/>
  </tile>
  <tile id="B" edges="CCFF" symbols="shield" aka="CC.1/CC.2">
    <city sides="N"/>
    <city sides="E"/>
  </tile>
  <tile id="C" edges="CRFF" symbols="pitchfork" aka="CC.1/CR">
    <city sides="N"/>
    <road sides="E" to="field"/>
  </tile>
  <tile id="D" edges="FFRR" symbols="club" aka="CC.1/Rr">
    <road sides="S W"/>
  </tile>
  <tile id="E" edges="CFRR" symbols="pitchfork" aka="CC.1/RrC">
    <road sides="S W"/>
    <city sides="N"/>
  </tile>
  <tile id="F" edges="RFRR" symbols="club" aka="CC.1/RRR">
    <road sides="N" to="junction"/>
    <road sides="W" to="junction"/>
    <road sides="S" to="junction"/>
  </tile>
</tileset>
