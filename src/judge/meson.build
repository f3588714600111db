harness = gnome.compile_resources(
  'harness',
  meson.project_source_root() / 'data/harness/harness.gresource.xml',
  source_dir: '../../data/harness',
  c_name: 'gw_harness',
)
sources = files(
  'case-generator.c',
  'check.c',
  'hint.c',
  'program.c',
  'shrink.c',
  'test-case.c',
  'test-runner.c',
)
sources += harness
