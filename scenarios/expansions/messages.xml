<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A message arrives">
  <note>Ana has 1 point, on her first marker. A marker that stops on a multiple of 5 in her own turn brings a message.</note>
  <use tileset="base"/>
  <use tileset="messages"/>
  <player color="red" name="Ana" score="1"/>
  <player color="blue" name="Ben"/>
  <position>
    <tile at="0,0" type="base/D"/>
    <tile at="0,1" type="base/E" rotate="180"/>
    <tile at="1,1" type="base/E" rotate="180"/>
    <figure at="0,1 city:S" player="red"/>
    <figure at="1,1 city:S" player="red"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="0,-1" rotate="180"/>
      <deploy on="city:S"/>
      <choose option="1"/>
      <deal card="for-knights"/>
      <quiz ask="gain" player="red" prompt="Ana follows the message. What does it pay?"
            hint="It pays 2 for each knight who is still on the board."/>
      <choose option="1"/>
      <choose option="2"/>
    </turn>
    <expect player="red" score="9" second-marker="4"/>
  </play>
</scenario>
