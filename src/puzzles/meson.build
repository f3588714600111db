sources = files(
  'compare.c',
  'cut-replay.c',
  'cut.c',
  'maze-data.c',
  'maze-report.c',
  'maze.c',
  'placing.c',
  'puzzle.c',
  'search.c',
  'table.c',
)
