"""Uses infinity.exe under Wine as a person would. It is run in the folder that holds the program."""

import fcntl
import json
import os
import re
import signal
import struct
import subprocess
import tempfile
import termios
import time
import unittest
from pathlib import Path

BIN = Path.cwd()
ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ["wine", str(BIN / "infinity.exe")]
DUEL = "teams: {red: {members: [ironclad]}, blue: {members: [weaver]}}\n"


class Program(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="전투 ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, text, encoding="utf-8"):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_bytes(text.encode(encoding))

    def read(self, name):
        return (self.folder / name).read_bytes()

    def run_it(self, *words, status=0, given=b""):
        done = subprocess.run(
            [*PROGRAM, *words], cwd=self.folder, input=given, capture_output=True, timeout=300
        )
        self.assertEqual(done.returncode, status, done.stderr.decode(errors="replace"))
        return done

    def wait_until(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)

    def start_endless_batch(self):
        words = ["batch", "duel", "--matches", "100000000", "--threads", "2", "--out", "결과.jsonl", "--json"]
        batch = subprocess.Popen(
            [*PROGRAM, *words], cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        self.addCleanup(batch.communicate)
        self.addCleanup(batch.kill)
        self.wait_until(
            lambda: (self.folder / "결과.jsonl").exists() and self.read("결과.jsonl").count(b"\n") > 2
        )
        return batch

    def test_the_golden_hashes_hold(self):
        golden = (ROOT / "tests/tools/replay/golden.txt").read_text().splitlines()[1:-1]
        hashes = subprocess.check_output(["wine", BIN / "infinity_hashes.exe", "5"], text=True)
        self.assertEqual(hashes.splitlines(), golden)

    def test_a_recording_from_linux_is_simulated_again(self):
        recording = (ROOT / "tests/tools/replay/current.rec").read_bytes()
        self.assertTrue(json.loads(self.run_it("replay", "-", "--json", given=recording).stdout)["verified"])

    def test_both_files_need_only_what_windows_has(self):
        for name in ("infinity.exe", "infinity.dll"):
            headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", BIN / name], text=True)
            needed = set(re.findall(r"DLL Name: (\w+)", headers.replace("KERNEL32", "kernel32")))
            self.assertIn("kernel32", needed)
            self.assertLessEqual({it.lower() for it in needed}, {"kernel32", "msvcrt", "advapi32", "shell32"})

    def test_korean_paths_are_read(self):
        self.write("자료/바닥.obj", "v -20 0 -20\nv -20 0 20\nv 20 0 20\nv 20 0 -20\nf 1 2 3 4\n")
        self.write("자료/표.csv", "Name,health\r\n오우거,777\r\n", "cp949")
        self.write(
            "자료/공통.yaml", "arena: {level: {file: 바닥.obj}}\ntables: [{file: 표.csv, encoding: cp949}]\n"
        )
        self.write("자료/결투.yaml", "include: [공통.yaml]\n" + DUEL.replace("weaver", "오우거"), "utf-16")
        shown = self.run_it("show", "자료\\결투.yaml").stdout.decode()
        for part in ("오우거", "777", "자료/바닥.obj"):
            self.assertIn(part, shown)
        self.assertIn("자료/결투.yaml", self.run_it("validate", "자료", "--json").stdout.decode())
        self.assertIn(
            "did you mean '결투.yaml'", self.run_it("run", "자료/결토.yaml", status=2).stderr.decode()
        )

    def test_korean_paths_are_written_and_read_back(self):
        self.run_it("new", "결투")
        self.run_it("run", "결투.yaml", "--record", "기록.rec", "--html", "화면.html")
        self.run_it("replay", "기록.rec")
        self.run_it("batch", "결투.yaml", "--matches", "2", "--out", "결과.jsonl")
        self.run_it("batch", "결투.yaml", "--matches", "4", "--out", "결과.jsonl", "--resume")
        self.assertEqual(json.loads(self.run_it("merge", "결과.jsonl", "--json").stdout)["matches"], 4)
        made = {".infinity.schema.json", "결투.yaml", "기록.rec", "화면.html", "결과.jsonl"}
        self.assertEqual(set(os.listdir(self.folder)), made)

    def test_an_input_is_not_overwritten_under_another_spelling(self):
        self.write("duel.yaml", DUEL)
        self.assertIn(
            b"would overwrite", self.run_it("run", "duel.yaml", "--html", ".\\DUEL.YAML", status=2).stderr
        )
        self.assertEqual(self.read("duel.yaml").decode(), DUEL)

    def test_output_is_binary(self):
        self.run_it("run", "duel", "--record", "file.rec", "--events", "NUL")
        self.assertEqual(self.run_it("run", "duel", "--record", "-").stdout, self.read("file.rec"))
        self.assertNotIn(b"\r", self.run_it("run", "duel").stdout)
        self.assertNotIn(b"\r", self.run_it("run", "nothing", status=2).stderr)

    def test_ctrl_c_ends_a_batch_with_its_results(self):
        batch = self.start_endless_batch()
        batch.send_signal(signal.SIGINT)  # which Wine hands on as Ctrl-C
        played = json.loads(batch.communicate(timeout=120)[0])["matches"]
        self.assertEqual(batch.returncode, 130)
        self.assertEqual(json.loads(self.run_it("merge", "결과.jsonl", "--json").stdout)["matches"], played)

    def test_a_second_run_may_not_write_the_same_file(self):
        self.start_endless_batch()
        refused = self.run_it("batch", "duel", "--matches", "1", "--out", "결과.jsonl", status=3)
        self.assertIn(b"another run is writing it", refused.stderr)

    def on_console(self, **environment):
        ours, theirs = os.openpty()
        self.addCleanup(os.close, ours)
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 50, 500, 0, 0))
        self.write("결투.yaml", DUEL)
        plain = {key: value for key, value in os.environ.items() if key not in ("TERM", "NO_COLOR")}
        streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
        shown = b""
        with subprocess.Popen(
            [*PROGRAM, "run", "결투.yaml"], cwd=self.folder, env=plain | environment, **streams
        ):
            os.close(theirs)
            try:
                while block := os.read(ours, 65536):
                    shown += block
            except OSError:  # how a terminal ends
                pass
        return shown.decode()

    def test_a_console_gets_colour_and_korean(self):
        colour = re.compile(r"\[(1;)?3\dm")
        shown = self.on_console()
        self.assertRegex(shown, colour)
        self.assertRegex(shown, "결.?투")
        self.assertNotRegex(self.on_console(NO_COLOR="1"), colour)
        self.assertNotRegex(self.run_it("run", "결투.yaml").stdout.decode(), colour)


if __name__ == "__main__":
    unittest.main()
