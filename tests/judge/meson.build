suites += {'judge': ['case-generator', 'runner']}

foreach name : ['languages', 'conduct', 'hosts', 'exercises']
  test(
    name,
    python,
    args: [files('test-@0@.py'.format(name))],
    suite: 'judge',
    protocol: 'tap',
    env: test_env,
    depends: cli,
    is_parallel: false,
    timeout: 1200,
  )
endforeach
