libraries = [
  dependency('gio-unix-2.0', version: '>= 2.74', include_type: 'system'),
  cc.find_library('m', required: false),
]
sources = files(
  'child.c',
  'decimal.c',
  'error.c',
  'files.c',
  'folder.c',
  'geometry.c',
  'guard.c',
  'lock.c',
  'memory.c',
  'offer.c',
  'parallel-for.c',
  'sort.c',
  'store.c',
  'system.c',
  'words.c',
)
