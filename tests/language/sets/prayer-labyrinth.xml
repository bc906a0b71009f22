<?xml version="1.0" encoding="UTF-8"?>
<tileset id="prayer-labyrinth" name="The Prayer Labyrinth"
         credits="After Josh Gaudreau and Caleb Wong, forum.carcassonnecentral.com, topic 1481, without later offerings.">
  <require tileset="traders-builders"/>
  <terrain id="labyrinth" name="Prayer labyrinth" shape="building" area="around" completed="9" final="neighbors + 1"/>
  <trigger id="offering" when="completed" on="labyrinth" for="winners">
    <choice>
      <branch name="Wine" if="tokens(wine)"><give token="wine" amount="-1"/><points amount="9"/></branch>
      <branch name="Grain" if="tokens(grain)"><give token="grain" amount="-1"/><points amount="9"/></branch>
      <branch name="Cloth" if="tokens(cloth)"><give token="cloth" amount="-1"/><points amount="9"/></branch>
      <branch name="Nothing"><points amount="0"/></branch>
    </choice>
  </trigger>
  <tile id="A"><labyrinth/></tile>
</tileset>
