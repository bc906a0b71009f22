<?xml version="1.0" encoding="UTF-8"?>
<style-scheme id="tilemoot" name="Tilemoot" version="1.0">
  <style name="text" foreground="#3d3846" background="#ffffff"/>
  <style name="line-numbers" foreground="#77767b" background="#ffffff"/>
  <style name="def:comment" foreground="#77767b" italic="true"/>
  <style name="def:preprocessor" foreground="#77767b"/>
  <style name="xml:element-name" foreground="#1a5fb4" bold="true"/>
  <style name="xml:attribute-name" foreground="#8f4a00"/>
  <style name="xml:attribute-value" foreground="#17753f"/>
  <style name="xml:entity" foreground="#8f4a00"/>
</style-scheme>
