<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="barber-surgeons" name="The Barber-Surgeons" group="promo"
         description="A bathhouse adds its number to a completed road or city, but keeps a follower who comes alone."
         credits="The bonus and the two ways out are as WikiCarpedia and a review on Carcassonne Central tell them. Who must go
           to which bathhouse was not found: that rule is our guess, and the option “bath-trap” switches it off. The six tiles
           are our own, and so is the choice of those left out.">
  <terrain id="bathhouse" name="Bathhouse" shape="landmark" icon="bathhouse" color="#bfe0ea" claim="none"
           text="No follower is deployed on a bathhouse."/>
  <symbol id="bath-three" name="Bath for 3" plural="Baths for 3"/>
  <symbol id="bath-four" name="Bath for 4" plural="Baths for 4"/>
  <symbol id="bath-five" name="Bath for 5" plural="Baths for 5"/>
  <symbol id="bath-six" name="Bath for 6" plural="Baths for 6"/>
  <option id="bath-trap" name="Whether a lone follower stays in the bath (our guess)" choices="yes no"
          text="With “yes”, a follower who was alone on a completed road or city goes to a free bathhouse of it. With “no”, it goes home."/>
  <select id="numbered" name="Part with a bath" what="parts" from="feature"
          where="count(bath-three) + count(bath-four) + count(bath-five) + count(bath-six)"/>
  <select id="free-baths" name="Free bathhouse" what="parts" on="bathhouse" from="tile" of="numbered" where="not followers and 8 > neighbors"/>
  <select id="guests" what="figures" whose="own" on="bathhouse" ask="{player} may buy a follower out of the bath"/>
  <leave-out id="bath-tiles" name="How many bathhouses" tiles="barber-surgeons/F" if="4 > players"
             text="Two players use four of the tiles, three use five, and more use all six."/>
  <leave-out id="bath-tiles" tiles="barber-surgeons/E" if="3 > players"/>
  <value id="bath-bonus" name="The bathhouse’s bonus" on="road city" if="completed"
         bonus="3 * count(bath-three) + 4 * count(bath-four) + 5 * count(bath-five) + 6 * count(bath-six)"
         text="A completed road or city pays the number of each of its bathhouses more. So does a city that La Porxada’s token
           scores as completed, and then nobody goes to the bath."/>
  <trigger id="bath-trap" name="Staying in the bath" when="scored" on="road city" for="active"
           if="completed and followers = 1 and option(bath-trap) = 0 and size(free-baths)"
           text="A follower who was alone on a completed road or city goes to a free bathhouse of it, and not home (our guess).">
    <hold/>
  </trigger>
  <trigger id="bath-trap" when="paid" on="road city" for="occupiers" if="followers = 1 and option(bath-trap) = 0">
    <for-each what="figures" from="feature">
      <move on="bathhouse" from="free-baths" if="size(free-baths) > 1"/>
      <move on="bathhouse" from="free-baths" pick="all"/>
    </for-each>
  </trigger>
  <trigger id="bath-surrounded" name="Leaving the bath" when="placed"
           text="A follower goes home from a bathhouse when its tile is surrounded.">
    <return on="bathhouse" from="around" where="neighbors = 8" say="The bathhouse is surrounded, so its guest goes home."/>
  </trigger>
  <action id="pay-barber" name="Pay the barber" when="placed"
          text="Before deploying, you may pay a bathhouse’s number to take your follower back from it.">
    <for-each what="figures" from="guests" pick="one">
      <points amount="0 - sum(tile, 3 * count(bath-three) + 4 * count(bath-four) + 5 * count(bath-five) + 6 * count(bath-six))"/>
      <return from="it" say="{player}’s follower leaves the bath."/>
    </for-each>
  </action>

  <tile id="A">
    <city sides="N" symbols="bath-three"/>
    <bathhouse/>
  </tile>
  <tile id="B">
    <city sides="N W" symbols="bath-four"/>
    <bathhouse/>
  </tile>
  <tile id="C">
    <road sides="E W" symbols="bath-four"/>
    <bathhouse/>
  </tile>
  <tile id="D">
    <road sides="S W" symbols="bath-six"/>
    <bathhouse/>
  </tile>
  <tile id="E">
    <city sides="N E W" symbols="bath-five"/>
    <bathhouse/>
  </tile>
  <tile id="F">
    <road sides="S W" symbols="bath-five"/>
    <city sides="N"/>
    <bathhouse/>
  </tile>
</tileset>
