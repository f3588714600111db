benchmark(
  'readers',
  executable('bench-readers', 'readers.c', dependencies: [support, layer['formats']]),
  env: test_env,
  timeout: 1800,
)

bench = declare_dependency(
  link_with: static_library('bench', 'bench.c', dependencies: [support, layer['base']]),
  dependencies: support,
)

# The peers are needed for nothing else, so Gridwalk builds and is tested without them. Our own half
# of each benchmark is compiled regardless, which keeps it from rotting.
has_peers = add_languages('cpp', required: get_option('peers'), native: false)
peers = []
foreach name : ['boost', 'lemon', 'igraph']
  if has_peers
    peers += dependency(name, required: get_option('peers'), include_type: 'system')
    has_peers = peers[-1].found()
  endif
endforeach

subdir('networks')
subdir('mazes')
subdir('files')
subdir('pictures')
