suites += {
  'formats': [
    'graphs/dot',
    'graphs/gml',
    'graphs/graphml',
    'graphs/matpower',
    'graphs/tgf',
    'line-numbers',
    'native/native',
    'picture/picture',
    'request',
    'table/csv',
    'table/moving-ai',
    'typed/fast-path',
    'typed/programs',
    'typed/text',
    'writers',
  ],
}
