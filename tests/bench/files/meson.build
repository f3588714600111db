plain_solve = executable(
  'bench-plain-solve',
  'plain-solve.c',
  c_args: meson.get_compiler('c').get_supported_arguments('-O3', '-march=native'),
)

boost_solve = ''
if has_peers
  boost_solve = executable(
    'bench-boost-solve',
    'boost-solve.cpp',
    cpp_args: ['-O2', '-DNDEBUG'],
    dependencies: peers[0],
    build_by_default: false,
  )
endif

benchmark(
  'files',
  executable('bench-files', 'files.c', 'growth.c', dependencies: [bench, layer['formats']]),
  args: [cli, plain_solve, boost_solve],
  env: test_env,
  timeout: 900,
)
