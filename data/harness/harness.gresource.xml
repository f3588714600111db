<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwalk/harness">
    <file>GridwalkCall.java</file>
    <file>GridwalkHost.java</file>
    <file>build.py</file>
    <file>call.c</file>
    <file>call.cpp</file>
    <file>call.js</file>
    <file>call.py</file>
    <file>flush.c</file>
    <file>host.py</file>
    <file>launch.js</file>
    <file>prelude.hpp</file>
    <file>watch.py</file>
    <file>watch_clues.py</file>
    <file>watch_log.py</file>
    <file>watch_recorder.py</file>
    <file>watch_rewrite.py</file>
    <file>watch_survey.py</file>
  </gresource>
</gresources>
