bench = declare_dependency(
  link_with: static_library('bench', 'bench.c', dependencies: [support, layer['base']]),
  dependencies: support,
)

# The peers are needed for nothing else, so Gridwalk builds and is tested without them. Our own half
# of each benchmark is compiled regardless, which keeps it from rotting.
has_peers = add_languages('cpp', required: get_option('peers'), native: false)
peers = []
if has_peers
  peers += dependency('boost', required: get_option('peers'), include_type: 'system')
  has_peers = peers[0].found()
endif

subdir('networks')
subdir('mazes')
subdir('files')
subdir('pictures')

benchmark(
  'check',
  executable('bench-check', 'check.c', dependencies: bench, build_by_default: false),
  args: [cli, meson.project_source_root() / 'tests/judge/programs'],
  timeout: 600,
)
