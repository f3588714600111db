libraries = []
foreach library : ['cairo-svg', 'cairo-pdf', 'cgif']
  libraries += dependency(library, include_type: 'system')
endforeach
sources = files(
  'album.c',
  'article.c',
  'export.c',
  'figure.c',
  'gif.c',
  'pages.c',
  'worksheet-page.c',
  'worksheet.c',
)
