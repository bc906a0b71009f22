<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="&lt;/script>&lt;/title>&lt;b id=&quot;bad&quot;>It's {{data}} &amp;amp; \u0041">
  <note>&lt;!--&lt;script>&lt;img id="bad" src=x onerror="document.title='bad'"></note>
  <use tileset="base"/>
  <player color="red" name="&lt;i id='bad'>Ana"/>
  <player color="blue"/>
  <play>
    <turn tile="base/E">
      <quiz ask="move" action="place" prompt="Lay &quot;it&quot; &lt;/script>"/>
      <place at="0,-1" rotate="180"/>
      <quiz ask="places" action="deploy"/>
      <deploy on="city:S"/>
      <quiz ask="gain" player="red" hint="&lt;u id='bad'>Count"/>
      <score/>
    </turn>
    <variation name="&lt;/button>Elsewhere">
      <turn tile="base/E">
        <place at="0,1" rotate="180"/>
      </turn>
    </variation>
  </play>
</scenario>
