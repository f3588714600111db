sources = files(
  'names.c',
  'value.c',
  'writers.c',
)
