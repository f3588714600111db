project(
  'gridwalk',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'app.gridwalk.Gridwalk'
is_windows = host_machine.system() == 'windows'
# Whether the desktop follows freedesktop.org's standards.
is_freedesktop = host_machine.system() not in ['windows', 'darwin']
schema_dir = get_option('datadir') / 'glib-2.0/schemas'

way_to_prefix = '.'
foreach part : get_option('bindir').split('/')
  way_to_prefix = way_to_prefix / '..'
endforeach

# The versions are those of Debian 12, pinned so that nothing newer is used by accident.
add_project_arguments(
  '-D_DEFAULT_SOURCE',
  '-DG_LOG_DOMAIN="Gridwalk"',
  '-DGETTEXT_PACKAGE="gridwalk"',
  '-DGW_APP_ID="@0@"'.format(app_id),
  '-DGW_VERSION="@0@"'.format(meson.project_version()),
  '-DGW_PREFIX="@0@"'.format(get_option('prefix')),
  '-DGW_WAY_TO_PREFIX="@0@"'.format(way_to_prefix),
  '-DGW_LOCALE_DIR="@0@"'.format(get_option('localedir')),
  '-DGW_SCHEMA_DIR="@0@"'.format(schema_dir),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DGTK_SOURCE_VERSION_MIN_REQUIRED=GTK_SOURCE_VERSION_5_6',
  '-DGTK_SOURCE_VERSION_MAX_ALLOWED=GTK_SOURCE_VERSION_5_6',
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wformat-security',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wvla',
    '-fno-math-errno',
  ),
  language: 'c',
)

if is_windows
  # GCC spills AVX registers as if the stack were aligned for them, which on Windows it is not.
  add_project_arguments(cc.get_supported_arguments('-Wa,-muse-unaligned-vector-move'), language: 'c')
endif

subdir('po')
subdir('data')
subdir('ui')
subdir('src')

# For build-aux/check-threads.
thread_edges = []
if get_option('b_sanitize') == 'thread'
  edges = files('tests/support/thread-edges.c')
  wraps = []
  foreach line : import('fs').read(edges[0]).split('\n')
    if line.startswith('WRAP (')
      wraps += '-Wl,--wrap=' + line.split(', ')[1]
    endif
  endforeach
  thread_edges = declare_dependency(
    link_with: static_library('edges', edges, dependencies: dependency('gio-2.0')),
    link_args: wraps,
  )
endif

# Both programs are built at the top, where they find the translations beside them.
cli = executable(
  'gridwalk-cli',
  [cli_sources, windows_resources],
  dependencies: [layer['watch'], thread_edges],
  install: true,
)
if get_option('b_sanitize').contains('address')
  app_sources += files('tests/support/library-leaks.c')
endif
app = executable(
  'gridwalk',
  [app_sources, data_resources, ui_resources, windows_resources],
  dependencies: [layer['controller'], app_libraries],
  win_subsystem: 'windows',
  install: true,
)

install_subdir('docs', strip_directory: true, install_dir: get_option('datadir') / 'doc/gridwalk')

# Everything but the tests, for those who only install.
installed = [cli, app, schemas, translations, desktop_files]
alias_target('installed', installed)

# They need X11, a session bus and POSIX. build-aux/check-windows runs some of them under Wine.
if is_freedesktop
  subdir('tests')
endif
