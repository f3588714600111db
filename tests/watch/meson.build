suites += {'watch': ['replay']}

foreach name : ['styles', 'findings', 'prints', 'command']
  test(
    'watch-' + name,
    python,
    args: [files('test-@0@.py'.format(name))],
    suite: 'watch',
    protocol: 'tap',
    env: test_env,
    depends: cli,
    timeout: 600,
  )
endforeach
