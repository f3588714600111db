program = executable('bench-files', 'files.c', dependencies: [bench, layer['formats']])

if has_peers
  boost_solve = executable(
    'bench-boost-solve',
    'boost-solve.cpp',
    cpp_args: ['-O2', '-DNDEBUG'],
    dependencies: peers[0],
    build_by_default: false,
  )
  benchmark('files', program, args: [cli, boost_solve], env: test_env, timeout: 900)
endif
