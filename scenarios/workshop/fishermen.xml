<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="From lake to lake">
  <note>Here a stream can be claimed. It ends at lakes, and pays 1 for each tile and fish.</note>
  <use tileset="base"/>
  <use tileset="fishermen"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="fishermen/A" rotate="270"/>
    <tile at="1,0" type="fishermen/D"/>
    <tile at="2,0" type="fishermen/G"/>
  </position>
  <play>
    <turn tile="fishermen/D">
      <place at="3,0"/>
      <deploy on="river:E"/>
    </turn>
    <turn tile="fishermen/A">
      <place at="4,0" rotate="90"/>
      <refused rule="deploy.occupied"><deploy on="river:W"/></refused>
      <note>The second lake completes the stream: five tiles and two fish.</note>
    </turn>
    <expect player="red" score="7" followers="7"/>
  </play>
</scenario>
