harness = gnome.compile_resources(
  'harness',
  meson.project_source_root() / 'data/harness/harness.gresource.xml',
  source_dir: '../../data/harness',
  c_name: 'gw_harness',
)
sources = files(
  'call.c',
  'case-generator.c',
  'check.c',
  'hint.c',
  'hosts.c',
  'language.c',
  'program.c',
  'question.c',
  'reductions.c',
  'shrink.c',
  'submission.c',
  'test-case.c',
  'test-runner.c',
  'verdict.c',
)
sources += harness
