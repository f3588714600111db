ours = static_library('mazes', 'mazes.c', dependencies: [bench, layer['model']])

if has_peers
  program = executable(
    'bench-mazes',
    'boost.cpp',
    cpp_args: ['-O2', '-DNDEBUG'],
    link_whole: ours,
    dependencies: [bench, peers, layer['model']],
    build_by_default: false,
  )
  benchmark('mazes', program, env: test_env, timeout: 600)
endif
