libraries = [dependency('gio-windows-2.0', version: '>= 2.74', include_type: 'system')]
sources = files(
  'file-system.c',
  'handover.c',
  'lock.c',
  'partner.c',
  'process.c',
  'system.c',
  'toolchain.c',
)
