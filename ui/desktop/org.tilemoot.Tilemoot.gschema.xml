<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="tilemoot">
  <schema id="org.tilemoot.Tilemoot" path="/org/tilemoot/Tilemoot/">
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light or dark style</summary>
    </key>
    <key name="window-width" type="i">
      <range min="0" max="16384"/>
      <default>0</default>
      <summary>The width of a new window, or 0 for the usual one</summary>
    </key>
    <key name="window-height" type="i">
      <range min="0" max="16384"/>
      <default>0</default>
      <summary>The height of a new window, or 0 for the usual one</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether a new window is maximized</summary>
    </key>
    <key name="author-details" type="b">
      <default>false</default>
      <summary>Whether the Lab shows ids and passing checks</summary>
    </key>
  </schema>
</schemalist>
