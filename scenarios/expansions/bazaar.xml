<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="An auction at the bazaar">
  <note>
    After a bazaar, a tile for each player is auctioned. Whoever chose a tile ends its auction by buying it from the
    top bidder, or selling it to them.
  </note>
  <use tileset="base"/>
  <use tileset="bridges-castles"/>
  <use tileset="bazaars"/>
  <player color="red" name="Ana" score="10"/>
  <player color="blue" name="Ben" score="10"/>
  <play>
    <turn tile="bridges-castles/F">
      <place at="0,1"/>
      <deal-tile tile="base/E"/>
      <deal-tile tile="base/U"/>
      <bazaar-pick tile="base/E"/>
      <bazaar-bid player="blue" points="1"/>
      <refused rule="bazaar.auction"><bazaar-bid player="red" points="1"/></refused>
      <bazaar-bid player="red" points="3"/>
      <quiz ask="gain" player="blue" prompt="Ben sells the tile to Ana. What does he gain?"
            hint="The top bid changes hands, one way or the other."/>
      <bazaar-sell/>
    </turn>
    <turn tile="base/U">
      <place at="1,0"/>
    </turn>
    <expect player="red" score="7" bazaar-tile="base/E"/>
    <expect player="blue" score="13"/>
  </play>
</scenario>
