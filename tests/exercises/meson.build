suites += {'exercises': ['answers', 'file', 'generate', 'reading']}

benchmark(
  'exercises',
  executable('bench-exercises', 'bench-exercises.c', dependencies: [support, layer['exercises']]),
  timeout: 600,
  verbose: true,
)
