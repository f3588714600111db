foreach name : ['network', 'maze', 'files', 'paste', 'reading', 'replay', 'editor', 'rules', 'regions', 'questions', 'exercises', 'export', 'check', 'my-code', 'access', 'soak', 'scale']
  test(
    name,
    find_program('desktop'),
    args: [name == 'scale' ? '2560x1800' : '1280x900', python.full_path(), files('test-@0@.py'.format(name))],
    suite: 'window',
    protocol: 'tap',
    env: test_env,
    depends: [app, cli, schemas, translations],
    is_parallel: false,
    timeout: 900,
  )
endforeach
