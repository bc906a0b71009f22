<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="May a wagon move onto the dragon?">
  <note>
    It may, but it does not survive there.
  </note>
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <use tileset="princess-dragon"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/W"/>
    <tile at="1,0" type="base/U"/>
    <tile at="0,1" type="base/V" rotate="180"/>
    <figure at="0,0 road:W" type="wagon" player="red"/>
    <dragon at="1,0"/>
  </position>
  <play>
    <turn tile="base/A">
      <place at="-1,0" rotate="270"/>
      <score/>
      <quiz ask="move" action="wagon"
            prompt="Move the wagon on at the junction, clear of the dragon."
            hint="It may take any segment of its new road, even the first.">
        <expect at="0,0" figures="red:wagon"/>
      </quiz>
      <wagon player="red" to="1,0 road:E"/>
      <note>Ana drove one tile too far.</note>
    </turn>
    <expect at="1,0" figures=""/>
    <expect player="red" score="2"/>
  </play>
</scenario>
