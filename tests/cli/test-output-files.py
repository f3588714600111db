"""What -o does to whatever already stands under that name."""
import os
import resource
import socket
import stat
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap

WIRES = b"1 3\n2 3\n3 4\n"
WRITTEN = b"4\n" + WIRES
CONVERT = ["convert", "-", "--to", "text"]
SERIES = ["export", "-", "--steps", "1-2", "--to", "svg"]
STEPS = ["s-01.svg", "s-02.svg"]


def access_list(user):
    """A POSIX ACL that lets the owner write and the user read, as the kernel stores it."""
    entries = [(0x01, 6, -1), (0x02, 4, user), (0x04, 0, -1), (0x10, 4, -1), (0x20, 0, -1)]
    return struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *entry) for entry in entries)


class OutputFiles(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def cli(self, command, output, status=0, **how):
        how = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **how}
        done = subprocess.run([os.environ["GRIDWALK_CLI"], *command, "-o", output], input=WIRES,
                              cwd=self.folder, **how)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def old(self, name, content=b"old\n"):
        (self.folder / name).write_bytes(content)
        return self.folder / name

    def names(self):
        return sorted(os.listdir(self.folder))

    @tap.posix_only
    def test_a_log_behind_a_descriptor_is_added_to(self):
        (self.folder / "link").symlink_to("/dev/stdout")
        (self.folder / "descriptors").symlink_to("/dev/fd")
        for name in ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", "link", "descriptors/1",
                     "/dev/fd/{fd}", "/proc/{pid}/fd/{fd}"]:
            with self.old("log").open("ab") as log:
                self.cli(CONVERT, name.format(fd=log.fileno(), pid=os.getpid()), stdout=log,
                         pass_fds=[log.fileno()])
            self.assertEqual((self.folder / "log").read_bytes(), b"old\n" + WRITTEN, name)

    @tap.posix_only
    def test_standard_error_keeps_its_messages(self):
        with self.old("log").open("ab") as log:
            self.cli(CONVERT, "/dev/stderr", stderr=log)
        self.assertRegex((self.folder / "log").read_bytes(), b"^old\nRead as: .*\n" + WRITTEN)

    @tap.posix_only
    def test_a_descriptor_goes_on_after_what_was_written(self):
        with self.old("log").open("wb", buffering=0) as log:
            log.write(b"before\n")
            self.cli(CONVERT, "/dev/stdout", stdout=log)
            self.cli(["export", "-", "--to", "svg"], "/dev/stdout", stdout=log)
            log.write(b"after\n")
        self.assertRegex((self.folder / "log").read_bytes(),
                         b"(?s)^before\n" + WRITTEN + b"<.*</svg>\nafter\n$")

    @tap.posix_only
    def test_a_descriptor_that_is_only_read_is_refused(self):
        with self.old("input").open("rb") as file:
            self.cli(CONVERT, f"/dev/fd/{file.fileno()}", 2, pass_fds=[file.fileno()])
        self.assertEqual((self.folder / "input").read_bytes(), b"old\n")

    @tap.posix_only
    def test_pipes_and_sockets(self):
        self.assertEqual(self.cli(CONVERT, "/dev/stdout").stdout, WRITTEN)
        ours, theirs = socket.socketpair()
        with ours, theirs:
            self.cli(CONVERT, "/dev/stdout", stdout=theirs)
            self.assertEqual(ours.recv(100), WRITTEN)
        os.mkfifo(self.folder / "pipe")
        with open(self.folder / "pipe", "r+b", buffering=0) as pipe:
            self.cli(CONVERT, "pipe")
            self.assertTrue((self.folder / "pipe").is_fifo())
            self.assertEqual(pipe.read(100), WRITTEN)

    @tap.posix_only
    def test_a_series_cannot_go_to_a_descriptor(self):
        (self.folder / "s.svg").symlink_to("/dev/stdout")
        self.assertIn(b"several files", self.cli(SERIES, "s.svg", 2).stderr)
        self.assertEqual(self.names(), ["s.svg"])

    def replace_both_ways(self, prepare):
        """Prepares a lone file and one of a series, and yields each once it is replaced."""
        for command, output, name in [(CONVERT, "a", "a"), (SERIES, "s.svg", STEPS[1])]:
            path = self.old(name, b"old\n" * 100000)
            prepare(path)
            self.cli(command, output)
            self.assertNotIn(b"old\n", path.read_bytes())
            self.assertEqual([name for name in self.names() if name.startswith(".")], [])
            yield path

    @tap.posix_only
    def test_the_mode_stays(self):
        for mode in [0o600, 0o664]:
            for path in self.replace_both_ways(lambda path: path.chmod(mode)):
                self.assertEqual(stat.S_IMODE(path.stat().st_mode), mode)

    @tap.posix_only
    def test_a_new_file_follows_the_umask(self):
        self.cli(CONVERT, "a", umask=0o027)
        self.assertEqual(stat.S_IMODE((self.folder / "a").stat().st_mode), 0o640)

    @tap.posix_only
    def test_the_owner_stays(self):
        owner = (1234, 5678) if os.getuid() == 0 else (os.getuid(), max(os.getgroups()))
        for path in self.replace_both_ways(lambda path: os.chown(path, *owner)):
            self.assertEqual((path.stat().st_uid, path.stat().st_gid), owner)

    @tap.posix_only
    def test_attributes_stay(self):
        for name, value in [("user.note", b"a\0b"), ("system.posix_acl_access", access_list(7))]:
            try:
                os.setxattr(self.old("probe"), name, value)
            except OSError as error:
                self.skipTest(f"{name}: {error}")
            for path in self.replace_both_ways(lambda path: os.setxattr(path, name, value)):
                self.assertEqual(os.getxattr(path, name), value)

    def test_hard_links_stay(self):
        for path in self.replace_both_ways(lambda path: os.link(path, f"{path}.twin")):
            self.assertTrue(path.samefile(f"{path}.twin"))

    @tap.posix_only
    def test_symbolic_links_stay(self):
        def link(path):
            path.symlink_to(path.rename(f"{path}.target").name)

        for path in self.replace_both_ways(link):
            self.assertTrue(path.is_symlink())

    @tap.posix_only
    def test_a_link_leads_on_from_its_real_folder(self):
        (self.folder / "deep/down").mkdir(parents=True)
        (self.folder / "short").symlink_to("deep/down")
        (self.folder / "short/link").symlink_to("../target")
        self.cli(CONVERT, "short/link")
        self.assertEqual((self.folder / "deep/target").read_bytes(), WRITTEN)

    @tap.posix_only
    def test_a_circle_of_links_is_refused(self):
        (self.folder / "a").symlink_to("a")
        self.cli(CONVERT, "a", 2)
        self.assertTrue((self.folder / "a").is_symlink())

    @tap.posix_only
    def test_a_failed_write_leaves_linked_files(self):
        os.link(self.old("a"), self.folder / STEPS[0])
        for command, output in [(CONVERT, "a"), (SERIES, "s.svg")]:
            done = self.cli(command, output, 2,
                            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (8, 8)))
            self.assertIn(b"Cannot write the file: File too large.", done.stderr)
            self.assertEqual((self.folder / "a").read_bytes(), b"old\n")
            self.assertEqual(self.names(), ["a", STEPS[0]])

    @tap.posix_only
    def test_too_little_memory_leaves_the_old_file(self):
        # AddressSanitizer cannot start under a limit, but has one of its own.
        sanitized = b"__asan_init" in Path(os.environ["GRIDWALK_CLI"]).read_bytes()
        limit = resource.RLIM_INFINITY if sanitized else 60 << 20
        options = "allocator_may_return_null=1:max_allocation_size_mb=20"
        old = self.old("a")
        done = self.cli(["generate", "tree", "--size", "20000000", "--to", "text"], "a", 2,
                        env={**os.environ, "ASAN_OPTIONS": options},
                        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (limit, limit)))
        self.assertIn(b"There is not enough memory", done.stderr)
        self.assertEqual(old.read_bytes(), b"old\n")
        self.assertEqual(self.names(), ["a"])

    def test_a_series_is_written_whole_or_not_at_all(self):
        self.old(STEPS[0])
        (self.folder / STEPS[1]).mkdir()
        self.assertIn(b"is in the way", self.cli(SERIES, "s.svg", 2).stderr)
        self.assertEqual((self.folder / STEPS[0]).read_bytes(), b"old\n")
        self.assertEqual(self.names(), STEPS)


tap.main()
