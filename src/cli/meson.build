cli_sources = files(
  'check.c',
  'choices.c',
  'convert.c',
  'export.c',
  'generate.c',
  'invocation.c',
  'main.c',
  'progress.c',
  'recipe.c',
  'solve.c',
  'trace.c',
  'worksheet.c',
)
