"""Usage: layering.py SRC LAYER...

Holds the folders of SRC to their order: each includes only those before it, the two programs do
not include each other, and only the window includes the toolkit. Prints TAP.
"""
import os
import re
import sys
import tempfile
from pathlib import Path

PROGRAMS = ("cli", "app")
INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')
TOOLKIT = re.compile(r"(^|/)((gtk|gtksourceview|gdk|gsk)/|adwaita\.h$|adw-)")

# A file, the header that it includes, and whether that is allowed; for the layers low and high.
EXAMPLES = [
    ("high/a.c", "low/b.h", True),
    ("app/a.c", "high/b.h", True),
    ("app/a.c", "adwaita.h", True),
    ("low/a.c", "gdk-pixbuf/gdk-pixbuf.h", True),
    ("low/a.c", "high/b.h", False),
    ("low/deep/a.h", "../../high/b.h", False),
    ("high/a.c", "cli/b.h", False),
    ("app/a.c", "cli/b.h", False),
    ("cli/a.c", "app/b.h", False),
    ("cli/a.c", "gtk/gtk.h", False),
    ("high/a.h", "gdk/gdk.h", False),
    ("low/a.c", "adwaita.h", False),
    ("unlisted/a.c", "low/b.h", False),
]


def folder_of(src, path, header):
    """The folder of src that the header lies in, or None for a library's header."""
    for base in (path.parent, src):
        if (base / header).is_file():
            return Path(os.path.relpath(base / header, src)).parts[0]
    return None


def check_file(src, path, layers):
    name = path.relative_to(src)
    folder = name.parts[0]
    if folder not in (*layers, *PROGRAMS):
        yield f"{name}: {folder} is not among the layers in src/meson.build"
        return
    below = layers if folder in PROGRAMS else layers[:layers.index(folder)]
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        match = INCLUDE.match(line)
        if match is None:
            continue
        used = folder_of(src, path, match[1])
        if used not in (None, folder, *below):
            yield f"{name}:{number}: {folder} may not include {used}"
        if used is None and folder != "app" and TOOLKIT.search(match[1]):
            yield f"{name}:{number}: only app may include {match[1]}"


def find_violations(src, layers):
    layers = [name for name in layers if name not in PROGRAMS]
    paths = sorted(src.glob("*/**/*.[ch]"))
    if not paths:
        return [f"no C files under {src}"]
    return [fault for path in paths for fault in check_file(src, path, layers)]


def misjudged_examples():
    for name, header, allowed in EXAMPLES:
        with tempfile.TemporaryDirectory() as folder:
            src = Path(folder)
            for layer in ("low", "high", *PROGRAMS):
                (src / layer).mkdir()
                (src / layer / "b.h").touch()
            (src / name).parent.mkdir(exist_ok=True)
            (src / name).write_text(f'#include "{header}"\n', encoding="utf-8")
            if bool(find_violations(src, ["low", "high"])) == allowed:
                yield f"{name} including {header} should be {'allowed' if allowed else 'refused'}"


def main():
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    results = {
        "the check tells violations from allowed includes": list(misjudged_examples()),
        "src keeps to its layers": find_violations(Path(sys.argv[1]), sys.argv[2:]),
    }
    print(f"1..{len(results)}")
    for number, (title, faults) in enumerate(results.items(), 1):
        for fault in faults:
            print(fault, file=sys.stderr)
        print(f"{'not ok' if faults else 'ok'} {number} {title}")
    sys.exit(any(results.values()))


if __name__ == "__main__":
    main()
