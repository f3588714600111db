# shellcheck shell=bash
# Puts what the installed programs need beside them. Each function takes their prefix.
# shellcheck disable=SC2154 # libraries.sh sets host, prefix and recipe

# The DLLs that the programs load, and those that these load, until no more turn up.
bundle_libraries() {
  local name path count=0
  local folders=("$prefix/bin" "/usr/$host/lib" /usr/lib/gcc/"$host"/*-win32)

  cp "$prefix/bin/gspawn-win64-helper.exe" "$1/bin" # GLib opens links through it
  while files=("$1"/bin/*) && ((${#files[@]} > count)); do
    count=${#files[@]}
    for name in $("$host-objdump" -p "${files[@]}" | sed -n 's/.*DLL Name: //p' | sort -u); do
      path=$(find "${folders[@]}" -maxdepth 1 -name "$name" -print -quit)
      [[ -z $path ]] || cp "$path" "$1/bin"
    done
  done
  "$host-strip" --strip-unneeded "$1"/bin/*
}

bundle_data() {
  cp "$prefix"/share/glib-2.0/schemas/org.gtk.*.xml "$1/share/glib-2.0/schemas"
  glib-compile-schemas "$1/share/glib-2.0/schemas"
  cp "$prefix"/share/locale/ko/LC_MESSAGES/*.mo "$1/share/locale/ko/LC_MESSAGES"
  cp -r "$prefix/share/gtksourceview-5" "$1/share"
}

# As PNG, since there is no SVG loader: the application's, libadwaita's own, and those of the Adwaita
# theme that the program and its libraries name.
bundle_icons() {
  local icon names size theme=$1/share/icons/hicolor symbolic=("$prefix"/icons/*.svg)

  names=$(grep -aohE '[a-z-]+-symbolic' "$1"/bin/{gridwalk.exe,libadwaita*,libgtk*} | sed 's|.*|/&.svg|')
  mapfile -t -O ${#symbolic[@]} symbolic < <(find /usr/share/icons/Adwaita | grep -F "$names")
  for size in 16 32 48 128 256; do
    mkdir -p "$theme/${size}x$size"/{actions,apps}
    rsvg-convert -w $size -o "$theme/${size}x$size/apps/app.gridwalk.Gridwalk.png" \
      "$root/data/app.gridwalk.Gridwalk.svg"
  done
  for size in 16x16 32x32; do
    for icon in "${symbolic[@]}"; do
      gtk4-encode-symbolic-svg -o "$theme/$size/actions" "$icon" $size
    done
  done
  cp /usr/share/icons/hicolor/index.theme "$theme"
}

bundle_licences() {
  local package

  cp "$root/LICENSE" "$1/LICENSE.txt"
  cp -r "$prefix/licences" "$1"
  cp "$recipe/sources.txt" /usr/share/common-licenses/{GPL-3,LGPL-3} "$1/licences"
  for package in libz-mingw-w64 mingw-w64-common gcc-mingw-w64-base adwaita-icon-theme; do
    install -D -m 644 "/usr/share/doc/$package/copyright" "$1/licences/$package/copyright"
  done
}
