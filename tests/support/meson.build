common = declare_dependency(include_directories: '..', dependencies: [layer['model'], thread_edges])
support = declare_dependency(
  link_with: static_library('support', 'support.c', dependencies: common),
  dependencies: common,
)
