ours = static_library('networks', 'networks.c', dependencies: [bench, layer['puzzles']])
plain = static_library(
  'plain-networks',
  'plain.c',
  c_args: ['-O3', '-march=native'],
  dependencies: bench,
  build_by_default: false,
)

if has_peers
  program = executable(
    'bench-networks',
    'boost.cpp',
    cpp_args: ['-O3', '-march=native', '-DNDEBUG'],
    link_whole: ours,
    link_with: plain,
    dependencies: [bench, peers, layer['puzzles']],
    build_by_default: false,
  )
  benchmark('networks', program, env: test_env, timeout: 600)
endif
