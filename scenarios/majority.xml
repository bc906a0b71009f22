<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Winning a shared city">
  <note>
    You may not deploy into an occupied city, but you may join two cities into one. Then the majority takes
    all.
  </note>
  <use tileset="base"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/U"/>
    <tile at="1,0" type="base/V" rotate="90"/>
    <tile at="3,0" type="base/B"/>
    <tile at="0,1" type="base/E" rotate="90"/>
    <tile at="1,1" type="base/F"/>
    <tile at="3,1" type="base/N" rotate="270"/>
    <tile at="0,2" type="base/V" rotate="270"/>
    <tile at="1,2" type="base/U"/>
    <tile at="2,2" type="base/U"/>
    <tile at="3,2" type="base/D"/>
    <figure at="0,1 city:E" type="follower" player="red"/>
    <figure at="3,2 city:N" type="follower" player="blue"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="2,0" rotate="180"/>
      <deploy on="city:S"/>
      <note>For now this is a city of its own, so Ana may claim it.</note>
      <mark kind="ring" at="2,1" text="One tile would join all three"/>
    </turn>
    <variation name="Ana joins the cities at once">
      <turn tile="base/R">
        <place at="2,1"/>
        <refused rule="deploy.occupied"><deploy on="city:N"/></refused>
        <note>Once the cities are joined, it is too late to add a knight.</note>
      </turn>
      <turn tile="base/E">
        <place at="2,0" rotate="180"/>
        <score/>
        <note>One knight each is a tie, and a tie is not divided: both players get all 14 points.</note>
      </turn>
      <expect player="red" score="14"/>
      <expect player="blue" score="14"/>
    </variation>
    <turn tile="base/U">
      <place at="4,2"/>
      <deploy on="road:E"/>
    </turn>
    <turn tile="base/R">
      <place at="2,1"/>
      <quiz ask="gain" player="red"
            prompt="The cities are joined, and complete. How many points does Ana gain?"
            hint="Count the knights first. The majority takes 2 for each tile and 2 for each pennant."/>
      <score/>
      <note>Two knights beat one. Ben helped to build the city, and gets only his knight back.</note>
    </turn>
    <expect player="red" score="14" followers="7"/>
    <expect player="blue" score="0" followers="6"/>
  </play>
</scenario>
