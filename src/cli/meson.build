cli_sources = files(
  'check.c',
  'convert.c',
  'export.c',
  'generate.c',
  'invocation.c',
  'main.c',
  'options.c',
  'output.c',
  'progress.c',
  'solve.c',
  'trace.c',
  'worksheet.c',
)
