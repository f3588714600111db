# shellcheck shell=bash
# What build-aux/run and build-aux/check share: packages, and a build folder.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

run_packages=(
  gcc libc6-dev meson pkg-config gettext libgtk-4-dev libadwaita-1-dev libgtksourceview-5-dev
  libjansson-dev libgif-dev zlib1g-dev libgraphviz-dev libxml2-dev libxml2-utils
  adwaita-icon-theme librsvg2-common fonts-cantarell fonts-noto-cjk
)

is_installed() {
  # A line for each architecture that has the package.
  dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -x installed >/dev/null
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "There is no sudo here. Run this as root, then try again: $*" >&2
    return 1
  fi
}

# install_packages [PACKAGE...]: what Gridwalk needs to run, and these besides.
install_packages() {
  local package missing=()

  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt. Going on in the hope that it has: ${run_packages[*]} $*" >&2
    return
  fi
  for package in "${run_packages[@]}" "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing: ${missing[*]}" >&2
  # A broken source of other software is no reason to give up.
  as_root apt-get update --quiet >&2 </dev/null || true
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install --quiet --yes --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# configure FOLDER [OPTION...]: sets FOLDER up, under the root, whether or not it exists.
configure() {
  local folder=$root/$1
  shift

  [[ -f $folder/build.ninja ]] && set -- --reconfigure "$@"
  meson setup "$@" "$folder" "$root"
}
