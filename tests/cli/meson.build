foreach name : ['commands', 'exercises', 'export', 'feeders', 'generate', 'killed', 'manual', 'other-tools', 'output-files', 'regions', 'rules', 'wording']
  test(
    name,
    python,
    args: [files('test-@0@.py'.format(name))],
    suite: 'cli',
    protocol: 'tap',
    env: test_env,
    depends: [cli, translations],
    timeout: 600,
  )
endforeach
