harness = gnome.compile_resources(
  'harness',
  meson.project_source_root() / 'data/harness/harness.gresource.xml',
  source_dir: '../../data/harness',
  c_name: 'gw_harness',
)
sources = files(
  'check.c',
  'hint.c',
  'jury.c',
  'program.c',
  'shrink.c',
  'trial.c',
  'trials.c',
)
sources += harness
