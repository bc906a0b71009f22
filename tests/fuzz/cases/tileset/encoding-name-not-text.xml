<?xml version="1.0" encoding="UTÆ-8"?>
<tileset/>
