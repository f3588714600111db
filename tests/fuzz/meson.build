# inputs/READER holds the seeds of a target, and every input that once broke it.
readers = [
  'csv',
  'detect',
  'gml',
  'graphml',
  'gridwalk',
  'json',
  'map',
  'matpower',
  'picture',
  'text',
  'tgf',
]
attempt = declare_dependency(
  link_with: static_library('attempt', 'attempt.c', dependencies: [support, layer['formats']]),
  dependencies: [support, layer['formats']],
)

test(
  'replay',
  executable('test-fuzz-replay', 'replay.c', dependencies: attempt),
  suite: 'formats',
  protocol: 'tap',
  env: test_env,
)

# Compiled in every build, so that the compiler and the linter always see it.
static_library('fuzz-target', 'target.c', dependencies: attempt)

foreach reader : get_option('fuzz') ? readers : []
  executable(
    'fuzz-' + reader,
    'target.c',
    c_args: '-DREADER="@0@"'.format(reader),
    link_args: '-fsanitize=fuzzer',
    dependencies: attempt,
  )
endforeach
