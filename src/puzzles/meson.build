sources = files(
  'compare.c',
  'cut-replay.c',
  'cut.c',
  'distances.c',
  'maze-report.c',
  'maze.c',
  'order.c',
  'placing.c',
  'puzzle.c',
  'solution.c',
  'spread.c',
)
