suites += {'puzzles': ['ground', 'options', 'regions', 'rules', 'steps', 'towers']}

show_listing = executable('show-listing', 'show-listing.c', dependencies: layer['puzzles'])
test(
  'listings',
  python,
  args: [files('test-listings.py')],
  suite: 'puzzles',
  protocol: 'tap',
  env: test_env,
  depends: [cli, show_listing],
  timeout: 600,
)
