foreach name : ['frames', 'layout', 'runs']
  program = executable(
    'bench-' + name,
    name + '.c',
    dependencies: [bench, layer['watch']],
    build_by_default: false,
  )
  benchmark(name, program, timeout: 1800)
endforeach

stopwatch = shared_module('stopwatch', 'stopwatch.c', build_by_default: false)
benchmark(
  'stalls',
  find_program('../../window/desktop'),
  args: ['1280x900', python.full_path(), files('stalls.py'), stopwatch],
  env: {
    'GRIDWALK': app.full_path(),
    'GRIDWALK_CLI': cli.full_path(),
    'PYTHONDONTWRITEBYTECODE': '1',
    'PYTHONPATH': meson.project_source_root() / 'tests/window',
  },
  depends: [app, cli, schemas],
  timeout: 1800,
)

benchmark(
  'exports',
  executable(
    'bench-exports',
    'exports.c',
    dependencies: [bench, layer['formats']],
    build_by_default: false,
  ),
  env: {'GRIDWALK_CLI': cli.full_path()},
  depends: cli,
  timeout: 600,
)
