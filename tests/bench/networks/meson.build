ours = static_library('networks', 'networks.c', dependencies: [bench, layer['solver']])

if has_peers
  program = executable(
    'bench-networks',
    ['boost.cpp', 'igraph.cpp', 'lemon.cpp'],
    cpp_args: ['-O2', '-DNDEBUG'],
    link_whole: ours,
    dependencies: [bench, peers, layer['solver']],
    build_by_default: false,
  )
  benchmark('networks', program, env: test_env, timeout: 1800)
endif
