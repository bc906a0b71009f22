<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The older house rule">
  <note>
    Some tables play the bonus an older way. The completed city is not scored. Followers may leave it or stay,
    and those who stay score it, as completed, at the very end.
  </note>
  <use tileset="base"/>
  <use tileset="porxada"/>
  <option name="porxada-house-rule" value="yes"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/B"/>
    <tile at="1,0" type="base/E" rotate="180"/>
    <tile at="2,0" type="base/B"/>
    <tile at="0,1" type="base/E" rotate="90"/>
    <tile at="2,1" type="base/E" rotate="270"/>
    <tile at="0,2" type="base/B"/>
    <tile at="1,2" type="base/E"/>
    <figure at="0,1 city:E" type="follower" player="red"/>
    <figure at="2,1 city:W" type="follower" player="blue"/>
  </position>
  <play>
    <turn tile="porxada/A">
      <place at="1,1"/>
      <porxada choice="bonus"/>
      <score/>
      <note>Nobody is paid yet. Each player chooses between a follower now and the city later.</note>
      <withdraw from="2,1 city:W"/>
      <note>Ben needs his knight elsewhere. Ana leaves hers.</note>
    </turn>
    <expect player="red" score="0"/>
    <quiz ask="gain" player="red"
          prompt="The game ends. How many points does Ana gain?"
          hint="She is alone in the city now. It has five tiles and a pennant, and counts as completed."/>
    <end/>
    <expect player="red" score="12"/>
  </play>
</scenario>
