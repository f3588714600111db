# The programs' icon and manifest.
pictures = []
foreach size : ['16', '24', '32', '48', '256']
  pictures += custom_target(
    input: '..' / app_id + '.svg',
    output: size + '.png',
    command: [find_program('rsvg-convert'), '-w', size, '-o', '@OUTPUT@', '@INPUT@'],
  )
endforeach
icon = custom_target(
  input: pictures,
  output: 'gridwalk.ico',
  command: [find_program('icotool'), '--create', '-o', '@OUTPUT@', '@INPUT@'],
)
windows_resources = import('windows').compile_resources(
  'gridwalk.rc',
  depends: icon,
  depend_files: 'gridwalk.manifest',
)
