<?xml version="1.0" encoding="UTF-8"?>
<!-- It names no background and no plain text: those are the window's. -->
<style-scheme id="gridwalk-dark" name="Gridwalk dark" version="1.0">
  <style name="def:comment" foreground="#aaa9a5"/>
  <style name="def:constant" foreground="#dc8add"/>
  <style name="def:special-char" foreground="#dc8add"/>
  <style name="def:string" foreground="#8ff0a4"/>
  <style name="def:statement" foreground="#ffa348"/>
  <style name="def:preprocessor" foreground="#ffa348"/>
  <style name="def:type" foreground="#99c1f1"/>
  <style name="def:builtin" foreground="#99c1f1"/>
  <style name="bracket-match" bold="true"/>
</style-scheme>
