<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Claiming with a follower">
  <note>
    After placing a tile you may put one follower on it, to claim a road, a city or a monastery. In this
    lesson each player has one follower, not seven, and the fields are left for later.
  </note>
  <use tileset="base"/>
  <option name="followers" value="1"/>
  <option name="farmers" value="no"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <play>
    <turn tile="base/U">
      <refused rule="turn.order"><deploy on="road:E"/></refused>
      <mark kind="ring" at="1,0" text="The tile comes first"/>
      <place at="1,0"/>
      <refused rule="deploy.no-farmers"><deploy on="field:S"/></refused>
      <deploy on="road:E"/>
      <note>He may go only on the tile just placed, but he claims the whole road, however long it grows.</note>
    </turn>
    <turn tile="base/V">
      <place at="-1,0" rotate="270"/>
      <refused rule="deploy.occupied"><deploy on="road:E"/></refused>
      <note>The thief is two tiles away, but it is the same road.</note>
    </turn>
    <turn tile="base/B">
      <place at="0,1"/>
      <refused rule="deploy.supply"><deploy on="monastery"/></refused>
      <note>A follower comes back only when what he claims is completed, so spend them with care.</note>
    </turn>
    <turn tile="base/L">
      <place at="2,0"/>
      <quiz ask="places" action="deploy"
            prompt="Where on the new tile may Ben put his follower? Pick every place."
            hint="The junction parts three separate roads, and only one of them is Ana’s. Do not forget the city."/>
      <deploy on="city:N"/>
    </turn>
    <expect at="2,0" figures="blue:follower"/>
  </play>
</scenario>
