foreach name : ['network', 'maze', 'files', 'paste', 'reading', 'replay', 'editor', 'rules', 'regions', 'questions', 'exercises', 'export', 'check', 'my-code', 'access', 'find', 'feeder', 'small-screen', 'soak', 'scale']
  test(
    name,
    find_program('desktop'),
    args: [{'scale': '2560x1800', 'small-screen': '1024x640'}.get(name, '1280x900'), python.full_path(), files('test-@0@.py'.format(name))],
    suite: 'window',
    protocol: 'tap',
    env: test_env,
    depends: [app, cli, schemas, translations],
    is_parallel: false,
    timeout: 900,
  )
endforeach

guard = executable(
  'test-layout-guard',
  ['test-layout-guard.c', '../../src/app/widgets/layout-guard.c'],
  include_directories: '../../src',
  dependencies: app_libraries,
)
test(
  'layout-guard',
  find_program('desktop'),
  args: ['800x600', 'env', 'ASAN_OPTIONS=detect_leaks=0', guard],
  suite: 'window',
  protocol: 'tap',
  env: test_env,
  is_parallel: false,
  timeout: 300,
)
