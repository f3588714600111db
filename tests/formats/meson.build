suites += {
  'formats': [
    'csv',
    'dot',
    'gml',
    'graphml',
    'map',
    'matpower',
    'native',
    'picture',
    'plain',
    'programs',
    'request',
    'text',
    'tgf',
    'writers',
  ],
}
