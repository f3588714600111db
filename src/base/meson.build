# What differs by system has one header here, and a file of that name in each system's folder.
if is_windows
  subdir('windows')
else
  subdir('posix')
endif
libraries += [dependency('intl'), cc.find_library('m', required: false)]
sources += files(
  'child.c',
  'data-folders.c',
  'decimal.c',
  'error.c',
  'files.c',
  'folder.c',
  'geometry.c',
  'memory.c',
  'offer.c',
  'parallel-for.c',
  'sort.c',
  'store.c',
  'words.c',
)
