<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="A mayor counts pennants">
  <note>
    The mayor is as strong as his city has pennants. With three he beats two knights; with none he scores
    nothing.
  </note>
  <use tileset="base"/>
  <use tileset="abbey-mayor"/>
  <player color="red" name="Ana"/>
  <player color="blue" name="Ben"/>
  <position turn="red">
    <tile at="0,0" type="base/V" rotate="90"/>
    <tile at="1,0" type="base/M" rotate="180"/>
    <tile at="2,0" type="base/M" rotate="270"/>
    <tile at="3,0" type="base/B"/>
    <tile at="4,0" type="base/E" rotate="180"/>
    <tile at="0,1" type="base/E" rotate="90"/>
    <tile at="1,1" type="base/Q"/>
    <tile at="2,1" type="base/R"/>
    <tile at="0,2" type="base/U"/>
    <tile at="1,2" type="base/U"/>
    <tile at="2,2" type="base/W"/>
    <tile at="3,2" type="base/U"/>
    <tile at="4,2" type="base/V" rotate="90"/>
    <figure at="1,0 city:S" type="mayor" player="red"/>
    <figure at="0,1 city:E" type="follower" player="blue"/>
    <figure at="2,1 city:N" type="follower" player="blue"/>
  </position>
  <play>
    <turn tile="base/E">
      <place at="3,1" rotate="270"/>
      <score/>
      <note>
        The pennants count twice: once for the mayor’s strength, and once, as always, for the city’s value.
      </note>
    </turn>
    <expect player="red" score="18"/>
    <expect player="blue" score="0"/>
    <turn tile="base/J">
      <place at="4,1"/>
      <refused rule="mayor.city-only"><deploy figure="mayor" on="road:S"/></refused>
      <deploy figure="mayor" on="city:N"/>
      <quiz ask="gain" player="blue"
            prompt="Ben’s mayor is alone in this completed city. How many points does Ben gain?"
            hint="A mayor’s strength is the number of pennants, and it takes some strength to score."/>
      <score/>
      <note>Look for a pennant before you send the mayor.</note>
    </turn>
    <variation name="Ben sends a knight instead">
      <turn tile="base/J">
        <place at="4,1"/>
        <deploy on="city:N"/>
        <score/>
        <note>In a city without pennants, an ordinary knight is the better choice.</note>
      </turn>
      <expect player="blue" score="4"/>
    </variation>
    <expect player="blue" score="0"/>
  </play>
</scenario>
