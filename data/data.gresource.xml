<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwalk/Gridwalk">
    <file>examples/eight-towers.gridwalk</file>
    <file>examples/garden.gridwalk</file>
    <file>examples/labyrinth.gridwalk</file>
    <file>examples/nine-towers.gridwalk</file>
    <file>examples/ring-main.gridwalk</file>
    <file>examples/small-maze.gridwalk</file>
    <file>examples/valley-feeder.gridwalk</file>
    <file>listings/bfs.cpp</file>
    <file>listings/bfs.java</file>
    <file>listings/bfs.py</file>
    <file>listings/bridges.cpp</file>
    <file>listings/bridges.java</file>
    <file>listings/bridges.py</file>
    <file>listings/cut.cpp</file>
    <file>listings/cut.java</file>
    <file>listings/cut.py</file>
    <file>listings/dfs.cpp</file>
    <file>listings/dfs.java</file>
    <file>listings/dfs.py</file>
    <file>listings/maze.cpp</file>
    <file>listings/maze.java</file>
    <file>listings/maze.py</file>
    <file>listings/regions-grid.cpp</file>
    <file>listings/regions-grid.java</file>
    <file>listings/regions-grid.py</file>
    <file>listings/regions-network.cpp</file>
    <file>listings/regions-network.java</file>
    <file>listings/regions-network.py</file>
  </gresource>
  <gresource prefix="/app/gridwalk/Gridwalk/icons/scalable/apps">
    <file>app.gridwalk.Gridwalk.svg</file>
    <file>app.gridwalk.Gridwalk-symbolic.svg</file>
  </gresource>
</gresources>
