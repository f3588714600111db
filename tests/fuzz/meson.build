# inputs/READER holds the seeds of a target, and every input that once broke it.
readers = [
  'csv',
  'detect',
  'exercise-file',
  'exercise-input',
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
  link_with: static_library(
    'attempt',
    ['attempt.c', 'attempt-exercise.c'],
    dependencies: [support, layer['exercises']],
  ),
  dependencies: [support, layer['exercises']],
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
