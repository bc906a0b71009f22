<?xml version="1.0" encoding="UTF-8"?>
<tileset id="bureaucrats" name="The Bureaucrats"
         credits="After WikiCarpedia’s summary of Decar’s variant, for roads and cities.">
  <counter id="road-files" name="Completed roads"/>
  <counter id="city-files" name="Completed cities"/>
  <trigger id="file" when="after-scoring" on="road"><set counter="road-files" by="1"/></trigger>
  <trigger id="file" when="after-scoring" on="city"><set counter="city-files" by="1"/></trigger>
  <value id="red-tape" on="road" if="counter(road-files) > counter(city-files)" total="0"/>
  <value id="red-tape" on="city" if="counter(city-files) > counter(road-files)" total="0"/>
</tileset>
