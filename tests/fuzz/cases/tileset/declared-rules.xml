<tileset format="1" id="woods" name="Woods">
  <symbol id="deer" name="Deer" plural="Deer"/>
  <token id="antler" name="Antler"/>
  <terrain id="forest" name="Forest" letter="T" shape="area" completed="tiles + count(deer)" final="tiles"/>
  <trigger id="hunt" when="completed" on="forest" for="active"><give token="antler" amount="count(deer)"/></trigger>
  <tile id="A" count="9"><forest sides="N" symbols="deer"/><road sides="E W"/></tile>
  <tile id="B" count="9"><forest sides="N E"/><city sides="S"/></tile>
</tileset>
