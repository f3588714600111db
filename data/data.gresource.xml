<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwalk/Gridwalk">
    <file>examples/eight-towers.gridwalk</file>
    <file>examples/garden.gridwalk</file>
    <file>examples/labyrinth.gridwalk</file>
    <file>examples/nine-towers.gridwalk</file>
    <file>examples/ring-main.gridwalk</file>
    <file>examples/small-maze.gridwalk</file>
    <file>examples/outage.gridwalk</file>
    <file>examples/valley-feeder.gridwalk</file>
  </gresource>
  <gresource prefix="/app/gridwalk/Gridwalk/icons/scalable/apps">
    <file>app.gridwalk.Gridwalk.svg</file>
    <file>app.gridwalk.Gridwalk-symbolic.svg</file>
  </gresource>
</gresources>
