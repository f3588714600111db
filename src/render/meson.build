libraries = [dependency('pangocairo', include_type: 'system')]
sources = files(
  'atlas.c',
  'camera.c',
  'crowd-painter.c',
  'cut-painter.c',
  'hit.c',
  'legend.c',
  'lettering.c',
  'maze-painter.c',
  'maze-pixels.c',
  'network-painter.c',
  'palette.c',
  'pen.c',
  'scene.c',
  'shapes.c',
  'sight.c',
  'tower-painter.c',
)
