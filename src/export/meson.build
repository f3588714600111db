# giflib has no pkg-config file.
libraries = [
  dependency('cairo-pdf', include_type: 'system'),
  dependency('cairo-svg', include_type: 'system'),
  cc.find_library('gif', has_headers: 'gif_lib.h'),
]
sources = files(
  'article.c',
  'code-panel.c',
  'collections.c',
  'example-call.c',
  'export.c',
  'figure-series.c',
  'figure.c',
  'gif.c',
  'pages.c',
  'part.c',
  'png.c',
  'question.c',
  'slide.c',
  'worksheet-boards.c',
  'worksheet-drawing.c',
  'worksheet-page.c',
  'worksheet.c',
)
