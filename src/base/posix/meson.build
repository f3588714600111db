libraries = [dependency('gio-unix-2.0', version: '>= 2.74', include_type: 'system')]
sources = files(
  'confinement.c',
  'file-system.c',
  'guard.c',
  'handover.c',
  'lock.c',
  'partner.c',
  'process.c',
  'system.c',
  'toolchain.c',
)
