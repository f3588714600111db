# Debian's own interpreter, since only it finds the python3-* packages.
python = find_program('/usr/bin/python3', 'python3')

test_env = environment(
  {
    'G_DEBUG': 'fatal-warnings',
    'G_SLICE': 'always-malloc',
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'GIO_USE_VFS': 'local',
    'GRIDWALK': app.full_path(),
    'GRIDWALK_CLI': cli.full_path(),
    'LANGUAGE': 'en',
    'LC_ALL': 'C.UTF-8',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
    'PYTHONDONTWRITEBYTECODE': '1',
    'PYTHONPATH': meson.current_source_dir() / 'support',
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  },
)

fs = import('fs')

subdir('support')

# tests/LAYER/meson.build adds {'LAYER': ['NAME', 'PART/NAME', …]} for its programs test-NAME.c and
# PART/test-NAME.c.
suites = {}
folders = layers
foreach name : ['cli', 'install', 'window']
  if name not in folders
    folders += name
  endif
endforeach
foreach name : folders
  if fs.is_file(name / 'meson.build')
    subdir(name)
  endif
endforeach

foreach suite, paths : suites
  foreach path : paths
    name = fs.name(path)
    program = executable(
      'test-@0@-@1@'.format(suite, name),
      suite / fs.parent(path) / 'test-@0@.c'.format(name),
      dependencies: [support, layer[suite]],
    )
    test(name, program, suite: suite, protocol: 'tap', env: test_env, timeout: 300)
  endforeach
endforeach

test(
  'layering',
  python,
  args: [files('layering.py'), meson.project_source_root() / 'src', layers],
  protocol: 'tap',
  env: test_env,
)

subdir('fuzz')
subdir('bench')
