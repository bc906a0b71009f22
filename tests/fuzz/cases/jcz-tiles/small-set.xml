<defs>
  <tiles>
    <tile id="ZZ/gate">
      <city pennants="1" wagon-move="a">E</city>
      <road inn="true" wagon-move="a">W</road>
      <field city="E">WR NL NR</field>
      <field city="E">SL SR WL</field>
    </tile>
    <tile id="ZZ/mill"><monastery/><river>N</river><field>NR EL ER SL SR WL WR NL</field></tile>
  </tiles>
  <sets>
    <tile-set id="small"><ref count="8" tile="ZZ/gate"/><ref count="2" tile="ZZ/mill"/></tile-set>
  </sets>
</defs>
