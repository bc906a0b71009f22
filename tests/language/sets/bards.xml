<?xml version="1.0" encoding="UTF-8"?>
<tileset id="bards" name="The Bards"
         credits="After a player’s summary of the fan expansion at carcassonnecentral.com.">
  <symbol id="bard" name="Bard"/>
  <token id="song" name="Song" lies="feature"/>
  <trigger id="bard" when="placed" symbol="bard">
    <put token="song" from="anywhere" on="road city" where="not completed" pick="one"/>
  </trigger>
  <value id="song" on="road city" if="lying(song)" add="tiles"/>
  <tile id="A" count="2" symbols="bard"><road sides="E W"/></tile>
</tileset>
