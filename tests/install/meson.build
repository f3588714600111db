test(
  'install',
  python,
  args: [files('test-install.py')],
  suite: 'install',
  protocol: 'tap',
  env: test_env,
  depends: installed,
  timeout: 300,
)
