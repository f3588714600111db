<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <!-- The values are those of AdwColorScheme. -->
  <enum id="app.gridwalk.Gridwalk.Style">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="4"/>
  </enum>
  <!-- And these of GwNodes. -->
  <enum id="app.gridwalk.Gridwalk.Nodes">
    <value nick="usual" value="0"/>
    <value nick="plain" value="1"/>
    <value nick="towers" value="2"/>
  </enum>
  <schema id="app.gridwalk.Gridwalk" path="/app/gridwalk/Gridwalk/">
    <key name="style" enum="app.gridwalk.Gridwalk.Style">
      <default>'system'</default>
    </key>
    <key name="listing-language" type="u">
      <range min="0" max="2"/>
      <default>0</default>
    </key>
    <key name="notation" type="u">
      <range min="0" max="4"/>
      <default>0</default>
    </key>
    <key name="snap" type="b">
      <default>false</default>
    </key>
    <key name="nodes" enum="app.gridwalk.Gridwalk.Nodes">
      <default>'usual'</default>
    </key>
    <key name="show-loads" type="b">
      <default>false</default>
    </key>
    <key name="number-from-zero" type="b">
      <default>false</default>
    </key>
    <key name="export-kind" type="u">
      <range min="0" max="7"/>
      <default>0</default>
    </key>
    <key name="export-theme" type="u">
      <range min="0" max="3"/>
      <default>0</default>
    </key>
    <key name="export-page" type="u">
      <range min="0" max="4"/>
      <default>0</default>
    </key>
    <key name="export-code" type="u">
      <range min="0" max="3"/>
      <default>0</default>
    </key>
    <key name="export-article-code" type="u">
      <range min="0" max="3"/>
      <default>1</default>
    </key>
    <key name="export-delay" type="u">
      <range min="0" max="60000"/>
      <default>0</default>
    </key>
    <key name="export-width" type="u">
      <range min="0" max="32000"/>
      <default>0</default>
    </key>
    <key name="export-answer" type="b">
      <default>true</default>
    </key>
    <key name="export-legend" type="b">
      <default>true</default>
    </key>
    <key name="export-caption" type="b">
      <default>true</default>
    </key>
    <key name="export-transparent" type="b">
      <default>false</default>
    </key>
    <key name="export-document" type="b">
      <default>true</default>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
    </key>
    <key name="panel-width" type="i">
      <range min="0" max="2147483647"/>
      <default>340</default>
    </key>
    <key name="window-width" type="i">
      <default>1120</default>
    </key>
    <key name="window-height" type="i">
      <default>700</default>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
    </key>
  </schema>
</schemalist>
