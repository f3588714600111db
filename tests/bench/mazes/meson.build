ours = static_library('mazes', 'mazes.c', dependencies: [bench, layer['puzzles']])
plain = static_library(
  'plain-mazes',
  'plain.c',
  c_args: ['-O3', '-march=native'],
  dependencies: bench,
  build_by_default: false,
)

if has_peers
  program = executable(
    'bench-mazes',
    'boost.cpp',
    cpp_args: ['-O3', '-march=native', '-DNDEBUG'],
    link_whole: ours,
    link_with: plain,
    dependencies: [bench, peers, layer['puzzles']],
    build_by_default: false,
  )
  benchmark('mazes', program, env: test_env, timeout: 600)
endif
