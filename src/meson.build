# A folder may use only those before it; tests/layering.py holds the code to this list.
layers = [
  'base',
  'solver',
  'model',
  'formats',
  'layout',
  'render',
  'values',
  'replay',
  'puzzles',
  'exercises',
  'export',
  'judge',
  'watch',
  'controller',
]

# Each folder sets `sources` and `libraries`, and becomes layer[NAME] together with all before it.
layer = {}
below = declare_dependency(include_directories: '.')
foreach name : layers
  libraries = []
  subdir(name)
  archive = static_library(name, sources, dependencies: [below, libraries])
  below = declare_dependency(link_with: archive, dependencies: [below, libraries])
  layer += {name: below}
endforeach

subdir('cli')
subdir('app')
