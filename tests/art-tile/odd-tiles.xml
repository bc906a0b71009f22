<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="odd" name="Layouts that the built-in sets lack">
  <tile id="four-caps"><city sides="N"/><city sides="E"/><city sides="S"/><city sides="W"/></tile>
  <tile id="two-corners"><city sides="N W"/><city sides="E S" symbols="pennant"/><field id="inner" borders="N S"/></tile>
  <tile id="band-and-cap"><city sides="E W" symbols="cloth"/><city sides="S"/><field sides="N" borders="W"/><field id="inner" borders="W S"/></tile>
  <tile id="bay-and-cap" symbols="tower"><city sides="N E W" symbols="pennant"/><city sides="S"/><field id="inner" borders="W S"/></tile>
  <tile id="corner-and-caps"><city sides="N W" symbols="cloth"/><city sides="S"/><city sides="E"/></tile>
  <tile id="corner-cap-gate"><city sides="N W" symbols="grain"/><city sides="S"/><road sides="E" to="city:N"/></tile>
  <tile id="three-caps-gate"><city sides="N"/><city sides="W"/><city sides="E"/><road sides="S" to="city:E"/></tile>
  <tile id="reaching"><city sides="N" corners="SE"/></tile>
  <tile id="reaching-by-its-fields"><city sides="N W"/><field sides="E" borders="N"/><field sides="S" borders="N"/></tile>
  <tile id="reaching-gate"><city sides="W" corners="NE"/><road sides="E" to="city:W"/></tile>
  <tile id="reaching-two-gates"><city sides="N W" corners="SE" symbols="wine"/><road sides="E" to="city:N"/><road sides="S" to="city:N"/></tile>
  <tile id="corner-two-gates"><city sides="N W"/><road sides="E" to="city:N"/><road sides="S" to="city:N"/></tile>
  <tile id="band-two-gates"><city sides="E W" symbols="pennant"/><road sides="N" to="city:E"/><road sides="S" to="city:E"/></tile>
  <tile id="junction-between-cities"><city sides="N"/><city sides="S"/><road sides="W" to="junction city:N"/><road sides="E" to="junction city:S"/></tile>
  <tile id="road-between-cities" symbols="tower"><city sides="N"/><city sides="S"/><road sides="E W"/></tile>
  <tile id="monastery-in-band"><monastery/><city sides="E W"/></tile>
  <tile id="monastery-in-city" symbols="dragon"><monastery/><city sides="N E W"/></tile>
  <tile id="monastery-by-road"><monastery/><road sides="E W"/></tile>
  <tile id="monastery-by-city"><monastery/><city sides="N"/></tile>
  <tile id="monastery-by-river"><monastery/><river sides="E W"/><road sides="S" to="monastery" touches="river:E"/></tile>
  <tile id="overpass"><road sides="N S" touches="road:E"/><road sides="E W"/></tile>
  <tile id="river-bridge"><river sides="N S"/><road sides="E W" touches="river:N" symbols="inn"/></tile>
  <tile id="bridge-to-gate"><city sides="N"/><river sides="E W"/><road sides="S" to="city:N" touches="river:E"/></tile>
  <tile id="river-between-cities"><city sides="N"/><city sides="S"/><river sides="E W"/></tile>
  <tile id="river-by-corner"><city sides="N W" symbols="pennant"/><river sides="E S"/></tile>
  <tile id="river-by-road"><road sides="N E"/><river sides="S W"/></tile>
  <tile id="river-fork"><river sides="N E W"/></tile>
  <tile id="river-to-city"><city sides="E"/><river sides="W" to="city:E"/></tile>
  <tile id="river-under-city"><city sides="E W"/><river sides="N S" touches="city:E"/></tile>
  <tile id="lake" symbols="volcano"><river sides="S"/></tile>
  <tile id="tunnel"><city sides="E W"/><road sides="N S"/><field sides="N" borders="E"/><field sides="S" borders="E"/></tile>
  <tile id="parted-by-nothing" symbols="tower"><city sides="N"/><road sides="S"/><field sides="W SSW" borders="N"/><field sides="E SSE" borders="N"/></tile>
  <tile id="two-cottages" symbols="bazaar"><road sides="N" to="field"/><road sides="S" to="field" symbols="inn"/></tile>
  <tile id="cottage-and-gate"><city sides="N"/><road sides="W" to="field" touches="road:S"/><road sides="S" to="city:N"/></tile>
  <tile id="cottage-by-city" symbols="bazaar"><city sides="N"/><road sides="S"/></tile>
  <tile id="green"><city sides="N E S W"/><field id="inner" borders="N"/></tile>
  <tile id="many-symbols" symbols="well mill été"><city sides="N" symbols="pennant pennant"/><road sides="E W" symbols="inn"/></tile>
</tileset>
