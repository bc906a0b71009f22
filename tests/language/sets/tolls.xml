<?xml version="1.0" encoding="UTF-8"?>
<tileset id="tolls" name="Tolls">
  <symbol id="toll" name="Toll" icon="coin"/>
  <token id="receipt" name="Receipt"/>
  <trigger id="tolls" name="Tolls" when="completed" on="road" symbol="toll" for="winners">
    <points amount="-count(toll)"/>
    <points amount="count(toll)" for="opponents"/>
    <give token="receipt" for="others"/>
  </trigger>
  <tile id="A"><road sides="E W" symbols="toll"/></tile>
</tileset>
