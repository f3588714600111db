<?xml version="1.0" encoding="UTF-8"?>
<!-- It names no background and no plain text: those are the window's. -->
<style-scheme id="gridwalk-light" name="Gridwalk light" version="1.0">
  <style name="def:comment" foreground="#6f6e75"/>
  <style name="def:constant" foreground="#613583"/>
  <style name="def:special-char" foreground="#613583"/>
  <style name="def:string" foreground="#1b7040"/>
  <style name="def:statement" foreground="#b34700"/>
  <style name="def:preprocessor" foreground="#b34700"/>
  <style name="def:type" foreground="#1a5fb4"/>
  <style name="def:builtin" foreground="#1a5fb4"/>
  <style name="bracket-match" bold="true"/>
</style-scheme>
