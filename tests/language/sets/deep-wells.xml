<tileset id="deep-wells">
  <value id="well" on="road" add="2 * count(well)"/>
</tileset>
