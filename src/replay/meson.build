sources = files(
  'queue-replay.c',
  'stack-replay.c',
  'timeline.c',
  'trace.c',
)
