<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Into quarantine">
  <note>
    The Roads of Europe clears both of its roads and sends their thieves into cities. The tile’s layout, two
    curves, is our guess from the rules.
  </note>
  <use tileset="base"/>
  <use tileset="europe"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <player color="green" name="Chloé"/>
  <position turn="red">
    <tile at="0,0" type="base/U" rotate="90"/>
    <tile at="1,0" type="base/E" rotate="180"/>
    <tile at="2,0" type="base/U" rotate="90"/>
    <tile at="3,0" type="base/E"/>
    <tile at="4,0" type="base/E" rotate="90"/>
    <tile at="0,1" type="base/V" rotate="180"/>
    <tile at="1,1" type="base/D"/>
    <tile at="3,1" type="base/U"/>
    <tile at="4,1" type="base/V"/>
    <tile at="0,2" type="base/B"/>
    <tile at="1,2" type="base/A" rotate="270"/>
    <tile at="2,2" type="base/V" rotate="90"/>
    <tile at="3,2" type="base/N" rotate="180"/>
    <tile at="4,2" type="base/P" rotate="270"/>
    <figure at="1,1 road:E" type="follower" player="blue"/>
    <figure at="3,1 road:E" type="follower" player="green"/>
    <figure at="4,0 city:E" type="follower" player="red"/>
  </position>
  <play>
    <turn tile="europe/A">
      <place at="2,1"/>
      <refused rule="europe.city"><isolate from="1,1 road:E" to="1,0 city:S"/></refused>
      <isolate from="1,1 road:E" to="3,0 city:N"/>
      <note>Ana chooses for everyone, and gives Ben the smallest city.</note>
      <quiz ask="places" action="isolate" from="3,1 road:E"
            prompt="Where may Ana put Chloé’s thief?"
            hint="He needs a city that is unfinished and has nobody in it, not even Ben’s new knight."/>
      <refused rule="europe.city"><isolate from="3,1 road:E" to="3,0 city:N"/></refused>
      <isolate from="3,1 road:E" to="3,2 city:E"/>
      <refused rule="europe.quarantine"><deploy on="road:N"/></refused>
    </turn>
    <expect at="3,0" figures="blue:follower"/>
    <expect at="3,2" figures="green:follower"/>
    <expect turn="red"/>
    <turn tile="base/U">
      <place at="5,2"/>
      <quiz ask="places" action="deploy"
            prompt="This is Ana’s bonus turn. Where on the new tile may she put a follower? Pick every place."
            hint="Follow the road back: does it run through the Roads of Europe? Fields are never quarantined."/>
      <refused rule="europe.quarantine"><deploy on="road:E"/></refused>
      <note>The quarantine runs the whole length of the road, however far it grows.</note>
    </turn>
  </play>
</scenario>
