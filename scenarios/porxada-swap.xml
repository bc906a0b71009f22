<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="An offer that is hard to refuse">
  <note>
    Whoever places La Porxada may swap a follower with another player’s. Saying no costs a follower for good.
  </note>
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <use tileset="porxada"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/E" rotate="90"/>
    <tile at="2,0" type="base/F"/>
    <tile at="3,0" type="base/N" rotate="270"/>
    <tile at="0,1" type="base/V" rotate="270"/>
    <tile at="1,1" type="base/D"/>
    <tile at="2,1" type="base/V"/>
    <tile at="3,1" type="base/N" rotate="90"/>
    <tile at="0,2" type="base/U" rotate="90"/>
    <tile at="1,2" type="base/B"/>
    <tile at="2,2" type="base/V" rotate="180"/>
    <tile at="3,2" type="base/U"/>
    <figure at="0,1 road:S" type="follower" player="red"/>
    <figure at="1,2 monastery" type="wagon" player="red"/>
    <figure at="3,0 city:S" type="follower" player="blue"/>
    <figure at="3,2 field:S" type="follower" player="blue"/>
  </position>
  <play>
    <turn tile="porxada/A">
      <place at="1,0"/>
      <note>Ben’s city has grown large, and all that Ana has on the road is a thief.</note>
      <refused rule="porxada.wrong-feature"><porxada choice="swap" own="1,2 monastery" other="3,2 field:S"/></refused>
      <note>The farmer could become a monk, but a wagon may never stand in a field.</note>
      <quiz ask="move" action="porxada"
            prompt="Offer the swap that makes Ana’s thief a knight in the big city."
            hint="Name her follower on the road, and Ben’s in the city.">
        <expect at="3,0" figures="red:follower"/>
      </quiz>
      <porxada choice="swap" own="0,1 road:S" other="3,0 city:S"/>
      <accept/>
    </turn>
    <variation name="Ben declines">
      <turn tile="porxada/A">
        <place at="1,0"/>
        <porxada choice="swap" own="0,1 road:S" other="3,0 city:S"/>
        <decline lose="supply follower"/>
        <note>Ben keeps the city, and plays the rest of the game with six followers.</note>
      </turn>
      <expect player="blue" followers="4"/>
      <expect at="3,0" figures="blue:follower"/>
    </variation>
    <expect at="3,0" figures="red:follower"/>
    <expect at="0,1" figures="blue:follower"/>
  </play>
</scenario>
