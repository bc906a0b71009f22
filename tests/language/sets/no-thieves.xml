<tileset format="1" id="no-thieves" name="No Thieves">
  <symbol id="hive" name="Hive"/>
  <forbid id="stings" name="Stings" what="deploying" on="road" if="sum(tile, count(hive))"/>
  <tile id="A" count="2">
    <road sides="E W"/>
    <field sides="N ENE WNW" symbols="hive"/>
    <field sides="ESE S WSW"/>
  </tile>
</tileset>
