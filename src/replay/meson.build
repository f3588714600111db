sources = files(
  'heap-replay.c',
  'queue-replay.c',
  'region-replay.c',
  'stack-replay.c',
  'timeline.c',
  'trace.c',
)
