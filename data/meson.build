data_resources = gnome.compile_resources('data-resources', 'data.gresource.xml', c_name: 'gw_data')

datadir = get_option('datadir')

# The compiled schema lets the window run from the build folder.
schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
install_data(app_id + '.gschema.xml', install_dir: schema_dir)

desktop_files = []
if is_freedesktop
  install_data(app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
  install_data(app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')

  # The template's suffix, the installed suffix, the syntax and the folder.
  foreach file : [
    ['.desktop.in', '.desktop', 'desktop', 'applications'],
    ['.metainfo.xml.in', '.metainfo.xml', 'xml', 'metainfo'],
    ['.mime.xml.in', '.xml', 'xml', 'mime/packages'],
  ]
    desktop_files += i18n.merge_file(
      input: app_id + file[0],
      output: app_id + file[1],
      type: file[2],
      po_dir: '../po',
      install: true,
      install_dir: datadir / file[3],
    )
  endforeach
endif

windows_resources = []
if is_windows
  subdir('windows')
else
  install_man('man/gridwalk.1', 'man/gridwalk-cli.1')

  # bash-completion loads a file by its command's name.
  bash_dir = datadir / 'bash-completion/completions'
  install_data('completion/gridwalk.bash', rename: 'gridwalk', install_dir: bash_dir)
  install_symlink('gridwalk-cli', pointing_to: 'gridwalk', install_dir: bash_dir)
  install_data('completion/gridwalk.zsh', rename: '_gridwalk', install_dir: datadir / 'zsh/site-functions')
endif

# A system without one of these tools has no such cache to refresh.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: is_freedesktop and find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: is_freedesktop and find_program('update-desktop-database', required: false).found(),
  update_mime_database: is_freedesktop and find_program('update-mime-database', required: false).found(),
)
