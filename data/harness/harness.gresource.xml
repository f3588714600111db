<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwalk/harness">
    <file>GridwalkCall.java</file>
    <file>call.c</file>
    <file>call.cpp</file>
    <file>call.js</file>
    <file>call.py</file>
    <file>prelude.hpp</file>
  </gresource>
</gresources>
