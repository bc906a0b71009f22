<?xml version="1.0" encoding="UTF-8"?>
<style-scheme id="tilemoot-dark" name="Tilemoot Dark" version="1.0">
  <style name="text" foreground="#deddda" background="#1e1e1e"/>
  <style name="line-numbers" foreground="#9a9996" background="#1e1e1e"/>
  <style name="def:comment" foreground="#9a9996" italic="true"/>
  <style name="def:preprocessor" foreground="#9a9996"/>
  <style name="xml:element-name" foreground="#78aeed" bold="true"/>
  <style name="xml:attribute-name" foreground="#ffbe6f"/>
  <style name="xml:attribute-value" foreground="#8ff0a4"/>
  <style name="xml:entity" foreground="#ffbe6f"/>
</style-scheme>
