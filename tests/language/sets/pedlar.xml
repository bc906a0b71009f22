<?xml version="1.0" encoding="UTF-8"?>
<tileset id="pedlar" name="The Pedlar">
  <symbol id="cart" name="Cart"/>
  <token id="coin" name="Coin" lies="tile"/>
  <neutral id="pedlar" name="Pedlar"/>
  <die id="die" name="Die"/>
  <action id="peddle" name="Peddle">
    <roll die="die"/>
    <put token="coin" amount="result(die)" from="pedlar"/>
  </action>
  <trigger id="arrival" when="placed" symbol="cart"><send neutral="pedlar"/></trigger>
  <trigger id="coins" when="end"><points amount="tokens(coin)"/></trigger>
  <tile id="A" symbols="cart"><road sides="E W"/></tile>
</tileset>
