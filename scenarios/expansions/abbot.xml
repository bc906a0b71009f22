<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The abbot leaves his garden">
  <note>Only an abbot may take a garden. It scores like a monastery, and he need not wait for it to be completed.</note>
  <use tileset="base"/>
  <use tileset="abbot"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <play>
    <turn tile="abbot/U">
      <place at="1,0"/>
      <refused rule="deploy.terrain"><deploy on="garden"/></refused>
      <deploy figure="abbot" on="garden"/>
    </turn>
    <turn tile="base/B">
      <place at="1,1"/>
    </turn>
    <turn tile="base/U">
      <place at="2,0"/>
      <quiz ask="gain" player="red"
            prompt="Ana recalls her abbot instead of deploying. What does she score?"
            hint="Count the garden’s tile and those around it."/>
      <recall on="1,0 garden"/>
    </turn>
    <expect player="red" score="4"/>
  </play>
</scenario>
