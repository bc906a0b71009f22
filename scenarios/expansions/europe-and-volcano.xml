<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A volcano in quarantine">
  <note>
    Symbols lose their effect on a quarantined road. A volcano that extends one calls no dragon, so its tile
    can take a figure.
  </note>
  <use tileset="base"/>
  <use tileset="europe"/>
  <use tileset="princess-dragon"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="europe/A"/>
    <tile at="0,-1" type="base/A"/>
    <tile at="1,-1" type="base/B"/>
  </position>
  <play>
    <turn tile="princess-dragon/X">
      <place at="1,0"/>
      <quiz ask="places" action="deploy"
            prompt="Where may Ana put a follower?"
            hint="No dragon has come, but the road is still in quarantine."/>
      <deploy on="field:N"/>
    </turn>
    <expect at="1,0" figures="red:follower"/>
    <expect player="blue" score="0"/>
  </play>
</scenario>
