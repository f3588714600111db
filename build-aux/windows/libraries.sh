# shellcheck shell=bash
# Cross-builds the libraries of sources.txt into $prefix. build_NAME runs in NAME's unpacked source.

host=x86_64-w64-mingw32
cache=${XDG_CACHE_HOME:-$HOME/.cache}/gridwalk-windows
prefix=$cache/prefix
recipe=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

# cross_setup ARGUMENT...: meson setup, for Windows and against $prefix.
cross_setup() {
  meson setup --cross-file "$recipe/cross.ini" --wrap-mode=nofallback -Doptimization=2 -Ddebug=false \
    -D{c,cpp}_args="-I$prefix/include" -D{c,cpp}_link_args="-L$prefix/lib -fstack-protector" \
    --cross-file <(echo "[properties]"; echo "pkg_config_libdir = '$prefix/lib/pkgconfig'") "$@"
}

with_meson() {
  # Not every library has options to leave these out.
  sed -i -E "s/subdir *\( *'(tests?|testsuite|examples|fuzzing)' *\)//" meson.build
  cross_setup --prefix="$prefix" --libdir=lib "$@" out
  meson install -C out
}

with_configure() {
  PKG_CONFIG=pkg-config PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig \
    ./configure --host=$host --prefix="$prefix" --disable-static CC=$host-gcc-win32 \
    CFLAGS=-O2 CPPFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib" "$@"
}

with_cmake() {
  PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig \
    cmake -B out -G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 \
    -DCMAKE_{C_COMPILER=$host-gcc-win32,CXX_COMPILER=$host-g++-win32,RC_COMPILER=$host-windres} \
    -DCMAKE_FIND_ROOT_PATH="$prefix;/usr/$host" -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY}=ONLY \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=ON "$@"
  cmake --build out --target install
}

make_install() {
  make -j"$(nproc)" "$@" install
}

# archive NAME ARGUMENT...: a static library, of sources whose own build does not cross.
archive() {
  $host-gcc-win32 -O2 -c "${@:2}"
  $host-ar rcs "$prefix/lib/lib$1.a" ./*.o
}

# describe NAME VERSION LIBS: for pkg-config.
describe() {
  printf 'Name: %s\nDescription: %s\nVersion: %s\nLibs: %s\n' "$1" "$1" "$2" "$3" \
    >"$prefix/lib/pkgconfig/$1.pc"
}

build_gettext() {
  cd gettext-runtime || return
  with_configure --disable-{java,csharp,libasprintf,c++} --enable-threads=windows
  make_install -C intl
  cp intl/COPYING.LIB ../COPYING # the top folder's is that of the tools
}

build_libffi() {
  with_configure --disable-{docs,multi-os-directory,symvers}
  make_install
}

build_pcre2() { with_cmake -DPCRE2_SUPPORT_JIT=ON -DPCRE2_BUILD_{TESTS,PCRE2GREP}=OFF; }

build_glib() {
  describe zlib 1.2.13 -lz # Debian has built it
  # Or each run of the command line would begin to scan the registry, on a thread that outlasts it.
  sed -i '/gio_win32_appinfo_init (FALSE);/d' gio/giomodule.c
  # Having no console has another code under Wine, and the warning about that calls itself.
  sed -i 's/GetLastError () != ERROR_INVALID_HANDLE/FALSE/' glib/gcharset.c
  with_meson -Dtests=false -Dglib_debug=disabled
}

build_libpng() { with_cmake -DPNG_{STATIC,TESTS,EXECUTABLES}=OFF; }
build_libjpeg-turbo() { with_cmake -D{ENABLE_STATIC,WITH_SIMD,WITH_TURBOJPEG}=OFF; }
build_libtiff() { with_cmake -Dtiff-{tools,tests,contrib,docs}=OFF -Dcxx=OFF; }

build_giflib() {
  archive gif {d,e}gif_lib.c gifalloc.c gif_{err,hash}.c openbsd-reallocarray.c
  cp gif_lib.h "$prefix/include"
}

build_jansson() {
  with_cmake -DJANSSON_{BUILD_SHARED_LIBS,WITHOUT_TESTS}=ON -DJANSSON_{BUILD_DOCS,EXAMPLES}=OFF
}

build_libxml2() {
  # Gridwalk hands it UTF-8, so it needs no iconv.
  with_cmake -DLIBXML2_WITH_{ICONV,LZMA,ZLIB,PYTHON,PROGRAMS,TESTS,FTP,HTTP,MODULES}=OFF
}

build_cgraph() {
  cd lib/cgraph || return
  # Its headers take every Windows build for a DLL; this one is static.
  sed -i -E 's/__declspec\(dll(im|ex)port\)/extern/' ./*.h ../cdt/cdt.h
  printf '#define %s\n' 'PACKAGE_VERSION "2.42.2"' HAVE_INTPTR_T YY_NO_UNISTD_H >config.h
  bison -y -d -o grammar.c grammar.y
  flex -i -o scan.c scan.l
  rm main*.c tester.c cmpnd.c malloc.h
  archive cgraph -include config.h -I. -I../cdt ./*.c ../cdt/*.c
  cp cgraph.h ../cdt/cdt.h "$prefix/include"
  describe libcgraph 2.42.2 -lcgraph
}

build_gdk-pixbuf() {
  with_meson -Dbuiltin_loaders=png,jpeg,gif,bmp -Dtiff=disabled -Drelocatable=true \
    -D{man,tests,installed_tests,gio_sniffing}=false -Dintrospection=disabled
}

build_pixman() { with_meson -D{gtk,libpng,openmp,tests}=disabled; }

build_cairo() {
  with_configure --enable-{win32,pdf,svg,ps,png,gobject} --disable-{xlib,xcb,ft,fc,pthread,trace} \
    ax_cv_c_float_words_bigendian=no CPPFLAGS="-I$prefix/include -D_FORTIFY_SOURCE=0"
  make_install -C src
  make_install -C util/cairo-gobject
  make_install -C util/cairo-script
}

build_fribidi() { with_meson -Ddocs=false; }

build_harfbuzz() {
  sed -i "s/subdir('util')//" meson.build
  with_meson -D{tests,docs,introspection,icu,freetype,cairo,gobject}=disabled -Dgdi=enabled
}

build_pango() {
  # This release lists fonts through DirectWrite, while cairo 1.16 draws them through GDI, and the two
  # do not know the same ones. Its code for GDI is still there, switched off.
  sed -i -E 's/^#if 0/#if 1/; /dwrite_font_map_populate/d
    /return .*_from_logfontw_dwrite/d; s/pango_win32_logfontw_get_dwrite_font \(lfp2\)/NULL/
    s/!pango_win32_dwrite_font_is_monospace \(.*\)\)/TRUE)/
    s/pango_win32_dwrite_font_check_is_hinted \(\w+\)/TRUE/' pango/pango{win32-fontmap,cairo-win32font}.c
  with_meson -D{introspection,fontconfig,freetype,xft,libthai}=disabled
}

build_graphene() { with_meson -Dintrospection=disabled -D{tests,installed_tests}=false; }
build_libepoxy() { with_meson -Dtests=false -D{egl,glx}=no; }

build_gtk() {
  # Wine refuses to count the clipboard's formats without a list, even one of no length.
  sed -i 's/ClipboardFormats (NULL, 0,/ClipboardFormats (\&w32_formats_len, 0,/' gdk/win32/gdkclipboard-win32.c
  with_meson -D{introspection,media-gstreamer,print-cups}=disabled \
    -D{demos,build-examples,build-tests}=false
}

build_libadwaita() {
  with_meson -Dintrospection=disabled -D{vapi,tests,examples}=false
  install -D -t "$prefix/icons" src/icons/scalable/*/*.svg
}

build_gtksourceview() { with_meson -Dintrospection=disabled -Dvapi=false; }

# build_library NAME PATH SHA256
build_library() {
  local archive=$cache/archives/${2##*/} mirror

  # shellcheck disable=SC2016 # apt fills it in
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Codename: bookworm' | tail -1)
  sha256sum --check --status <<<"$3 $archive" ||
    /usr/lib/apt/apt-helper download-file "${mirror}pool/main/$2" "$archive" "SHA256:$3"
  rm -rf "$cache/source"
  mkdir -p "$cache/source" "$prefix/licences/$1"
  tar --extract --file "$archive" --directory "$cache/source" --strip-components=1 --no-same-owner
  (
    cd "$cache/source" || exit
    "build_$1"
  )
  find -L "$cache/source" -maxdepth 1 -type f -iregex '.*/\(copying\|licen[cs]e\|copyright\|readme.ijg\)[^/]*' \
    -exec cp -t "$prefix/licences/$1" {} +
  rm -rf "$cache/source"
}

# A library is built again when its line in sources.txt or its function here has changed.
build_libraries() {
  local name path sum stamp

  mkdir -p "$cache"/{archives,logs,stamps} "$prefix"/{include,lib/pkgconfig}
  while read -r name path sum; do
    stamp="$sum $(declare -f "build_$name")"
    [[ -f $cache/stamps/$name && $(<"$cache/stamps/$name") == "$stamp" ]] && continue
    echo "Building $name; its log is $cache/logs/$name.log"
    build_library "$name" "$path" "$sum" </dev/null &>"$cache/logs/$name.log"
    echo "$stamp" >"$cache/stamps/$name"
  done < <(grep -v '^#' "$recipe/sources.txt")
}
