"""Installs into a DESTDIR, and holds what arrives against the validators and against --help."""
import atexit
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

import tap

APP_ID = "app.gridwalk.Gridwalk"
BUILD = Path(os.environ["G_TEST_BUILDDIR"]).parent
SOURCE = Path(__file__).resolve().parents[2]
SCRATCH = Path(tempfile.mkdtemp())
HANGUL = "[가-힣]"
atexit.register(shutil.rmtree, SCRATCH)


def run(*command, **environment):
    """Returns all that the command says, since several validators only warn."""
    done = subprocess.run(list(map(str, command)), cwd=SCRATCH, env={**os.environ, **environment},
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert done.returncode == 0, f"{command} ended with {done.returncode}:\n{done.stdout}"
    return done.stdout


def install():
    """Returns the folders of programs, data, manual pages and translations."""
    # "ninja uninstall" reads this log, which must go on describing the real installation.
    log = BUILD / "meson-logs/install-log.txt"
    before = log.read_bytes() if log.exists() else None
    try:
        run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", SCRATCH / "root")
    finally:
        log.unlink(missing_ok=True)
        if before is not None:
            log.write_bytes(before)
    options = json.loads((BUILD / "meson-info/intro-buildoptions.json").read_text())
    value = {option["name"]: option["value"] for option in options}
    return [SCRATCH / "root" / Path(value["prefix"], value[name]).relative_to("/")
            for name in ("bindir", "datadir", "mandir", "localedir")]


BIN, DATA, MAN, LOCALE = install()
DESKTOP = DATA / f"applications/{APP_ID}.desktop"
METAINFO = DATA / f"metainfo/{APP_ID}.metainfo.xml"
os.environ["PATH"] = f"{BIN}:{os.environ['PATH']}"


def commands():
    found = set(re.findall(r"^  gridwalk-cli (\w+)", run("gridwalk-cli", "--help"), re.M))
    assert "solve" in found
    return found


def long_options(*command):
    found = set(re.findall(r"^  (?:-\w, )?(--[\w-]+)", run(*command, "--help"), re.M))
    assert "--help" in found
    return found


class Desktop(unittest.TestCase):
    def test_desktop_file(self):
        self.assertEqual(run("desktop-file-validate", DESKTOP), "")
        entry = dict(re.findall(r"^([^#=\n]+)=(.*)", DESKTOP.read_text(), re.M))
        for key in "GenericName", "Comment", "Keywords":
            self.assertRegex(entry[f"{key}[ko]"], HANGUL)
        self.assertTrue((BIN / entry["Exec"].split()[0]).is_file())
        for icon in "scalable/apps/{}.svg", "symbolic/apps/{}-symbolic.svg":
            run("rsvg-convert", "-o", "i.png", DATA / "icons/hicolor" / icon.format(entry["Icon"]))

    def test_metainfo(self):
        # The project has no homepage. AppStream 1.0 asks for one; 0.16 does not know the tag.
        old = "version: 0." in run("appstreamcli", "--version")
        ignore = [] if old else ["--override=url-homepage-missing=pedantic"]
        run("appstreamcli", "validate", "--no-net", *ignore, METAINFO)
        component = ElementTree.parse(METAINFO)
        self.assertRegex(" ".join(s.text for s in component.findall("summary")), HANGUL)
        self.assertEqual(component.findtext("launchable"), DESKTOP.name)
        self.assertEqual(component.find("releases/release").get("version"),
                         run("gridwalk-cli", "--version").split()[1])

    def test_mime_type_by_name_and_by_content(self):
        folders = {"XDG_DATA_HOME": str(DATA), "XDG_DATA_DIRS": str(DATA)}
        self.assertEqual(run("update-mime-database", DATA / "mime", **folders), "")
        (SCRATCH / "named.gridwalk").write_text("{}")
        shutil.copy(SOURCE / "data/examples/garden.gridwalk", SCRATCH / "nameless")
        for name in "named.gridwalk", "nameless":
            self.assertIn("content-type: application/x-gridwalk",
                          run("gio", "info", "-a", "standard::content-type", name, **folders))
        self.assertIn("MimeType=application/x-gridwalk;", DESKTOP.read_text())
        self.assertRegex((DATA / "mime/application/x-gridwalk.xml").read_text(), HANGUL)

    def test_schema(self):
        folder = DATA / "glib-2.0/schemas"
        self.assertEqual(run("glib-compile-schemas", "--strict", folder), "")
        self.assertEqual(run("gsettings", "--schemadir", folder, "get", APP_ID, "style",
                             GSETTINGS_BACKEND="memory"), "'system'\n")

    def test_translation(self):
        self.assertEqual(run("gettext", "gridwalk", "New maze",
                             TEXTDOMAINDIR=str(LOCALE), LANGUAGE="ko"), "새 미로")

    def test_a_moved_installation_keeps_its_korean(self):
        self.assertRegex(run(BIN / "gridwalk-cli", "--help", LANGUAGE="ko"), HANGUL)

    def test_installed_program_solves_and_exports(self):
        example = SOURCE / "data/examples/nine-towers.gridwalk"
        self.assertIn('"answer":3', run(BIN / "gridwalk-cli", "solve", example, "--json"))
        run(BIN / "gridwalk-cli", "export", example, "-o", "cut.png")
        self.assertEqual((SCRATCH / "cut.png").read_bytes()[:4], b"\x89PNG")


class Manual(unittest.TestCase):
    @staticmethod
    def options_in(source):
        items = " ".join(re.findall(r"^\.(?:It )?Fl .*", source, re.M))
        return {"-" + word for word in items.split() if re.match(r"-\w", word)}

    def test_lint(self):
        for page in "gridwalk.1", "gridwalk-cli.1":
            self.assertEqual(run("mandoc", "-Tlint", "-Wwarning", MAN / "man1" / page), "")
        self.assertTrue((DATA / "doc/gridwalk/window.md").is_file())

    def test_window_options(self):
        self.assertEqual(self.options_in((MAN / "man1/gridwalk.1").read_text()),
                         long_options("gridwalk"))

    def test_each_command_has_a_section_with_its_options(self):
        parts = re.split(r"^\.Ss (\w+)", (MAN / "man1/gridwalk-cli.1").read_text(), flags=re.M)
        sections = dict(zip(parts[1::2], parts[2::2]))
        shared = self.options_in(sections.pop("Puzzle"))
        self.assertEqual(set(sections), commands())
        for command, source in sections.items():
            described = self.options_in(source) | {"--help"}
            if source.startswith(" file\n") or "Fl -from Ar file" in source:
                described |= shared
            self.assertEqual(described, long_options("gridwalk-cli", command), command)


class Completion:
    """What every shell must offer. A subclass has offers(LINE)."""

    def test_commands(self):
        self.assertEqual(self.offers("gridwalk-cli ") - {"--help", "--version"}, commands())

    def test_options(self):
        for command in ["gridwalk", *(f"gridwalk-cli {name}" for name in commands())]:
            self.assertEqual(self.offers(f"{command} --"), long_options(*command.split()), command)

    def test_values(self):
        self.assertEqual(self.offers("gridwalk --new "), {"network", "maze"})
        self.assertEqual(self.offers("gridwalk-cli export --steps "), {"all"})
        self.assertEqual(self.offers("gridwalk-cli generate "), {"tree", "network", "maze"})
        self.assertLessEqual({"cut", "bfs", "dfs", "maze"},
                             self.offers("gridwalk-cli check --puzzle "))

    def test_exercises(self):
        ids = {line.split()[0] for line in run("gridwalk-cli", "exercises").splitlines()}
        self.assertEqual(self.offers("gridwalk-cli solve --exercise "), ids)
        (SCRATCH / "own.exercise").touch()
        self.assertEqual(self.offers("gridwalk-cli check --exercise own"), {"own.exercise"})

    def test_formats(self):
        read = self.offers("gridwalk-cli solve --format ")
        written = self.offers("gridwalk-cli convert --to ")
        self.assertLess({"gridwalk", "dot"}, written)
        self.assertLess(written | {"matpower"}, read)
        self.assertNotIn("matpower", written)
        self.assertIn("bare-wires", self.offers("gridwalk-cli solve --as "))

    def test_shapes(self):
        rows = re.findall(r"^  (?:tree|network|maze|exercise) +(.*)",
                          run("gridwalk-cli", "generate", "--help"), re.M)
        self.assertEqual(self.offers("gridwalk-cli generate --shape "),
                         set(", ".join(rows).split(", ")))


class Bash(Completion, unittest.TestCase):
    # compopt works only within readline.
    SCRIPT = """
        source /usr/share/bash-completion/bash_completion
        compopt() { :; }
        COMP_LINE=$2 COMP_POINT=${#2}
        read -ra COMP_WORDS <<<"$2"
        [[ $2 == *' ' ]] && COMP_WORDS+=('')
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        source "$1/${COMP_WORDS[0]}"
        complete -p "${COMP_WORDS[0]}" >/dev/null && _gridwalk
        echo "${COMPREPLY[@]}"
    """
    FOLDER = DATA / "bash-completion/completions"

    def offers(self, line):
        return set(run("bash", "-c", self.SCRIPT, "-", self.FOLDER, line).split())

    def test_lint(self):
        run("shellcheck", self.FOLDER / "gridwalk")

    def test_files(self):
        (SCRATCH / "feeder.m").touch()
        for line in "gridwalk fee", "gridwalk-cli solve --json fee", "gridwalk-cli export -o fee":
            self.assertEqual(self.offers(line), {"feeder.m"}, line)


class Zsh(Completion, unittest.TestCase):
    # Completion runs only in a terminal. The wrapper of compadd notes each match.
    SETUP = """
        fpath=($FOLDER $fpath)
        autoload compinit && compinit -uD
        compadd() {
          if ((! ${@[(I)-[ODA]]})); then
            local -a found
            builtin compadd -O found "$@"
            print -l -- $found >>offers
          fi
          builtin compadd "$@"
        }
        offer() { _main_complete; exit }
        zle -C offer complete-word offer
        bindkey '^I' offer
        PS1='ready>'
    """
    SCRIPT = """
        zmodload zsh/zpty
        zpty shell zsh -di
        zpty -r shell seen '*ready>*'
        zpty -wn shell "$1"$'\\t'
        while zpty -r shell seen; do :; done
    """

    def offers(self, line):
        (SCRATCH / ".zshrc").write_text(self.SETUP)
        (SCRATCH / "offers").write_text("")
        run("timeout", 30, "zsh", "-fc", self.SCRIPT, "-", line, TERM="xterm",
            ZDOTDIR=str(SCRATCH), FOLDER=str(DATA / "zsh/site-functions"))
        return set((SCRATCH / "offers").read_text().split())


if __name__ == "__main__":
    tap.main()
