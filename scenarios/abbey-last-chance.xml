<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A last chance for the abbey">
  <note>
    Each player has one abbey. When the pile is empty, whoever still holds theirs gets one chance to play it.
    Ana has used hers already.
  </note>
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <player color="red" name="Ana" abbeys="0"/>
  <player color="blue" name="Ben"/>
  <player color="green" name="Chloé"/>
  <position turn="red">
    <tile at="1,0" type="base/E"/>
    <tile at="2,0" type="base/B"/>
    <tile at="3,0" type="base/E"/>
    <tile at="0,1" type="base/E" rotate="270"/>
    <tile at="2,1" type="base/B"/>
    <tile at="4,1" type="base/E" rotate="90"/>
    <tile at="0,2" type="base/B"/>
    <tile at="1,2" type="base/E" rotate="180"/>
    <tile at="3,2" type="base/V" rotate="270"/>
  </position>
  <pile order="fixed">base/B base/V</pile>
  <play>
    <refused rule="abbey.supply"><turn tile="abbey-mayor/abbey"/></refused>
    <mark kind="ring" at="1,1" text="No abbey left"/>
    <turn tile="base/B">
      <place at="2,2"/>
    </turn>
    <turn tile="base/V">
      <place at="4,0" rotate="180"/>
      <note>That was the last tile. Chloé, on Ben’s left, is asked first, and lets her chance go.</note>
    </turn>
    <turn player="blue" tile="abbey-mayor/abbey">
      <place at="1,1"/>
      <deploy on="monastery"/>
    </turn>
    <refused rule="abbey.last-chance"><turn tile="abbey-mayor/abbey"/></refused>
    <mark kind="ring" at="3,1" text="Too late"/>
    <quiz ask="gain" player="blue"
          prompt="Now the game ends. How many points does Ben’s abbey gain?"
          hint="It is scored like an unfinished monastery: itself, and each tile around it."/>
    <end/>
    <expect player="blue" score="8"/>
  </play>
</scenario>
