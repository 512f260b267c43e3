"""Running the real program: through pipes, and in a real terminal with a real screen."""

import json
import os
import subprocess
import sys
import time

import pexpect
import pyte

PROGRAM = [sys.executable, "-m", "gm_assistant"]
PATIENCE = 60


def run(*arguments, lines=(), **options):
    text = "".join(f"{line}\n" for line in lines)
    command = [*PROGRAM, *map(str, arguments)]
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", timeout=PATIENCE, **options)


class Bot:
    """`play --json`, a line at a time."""

    def __init__(self, *arguments, **options):
        command = [*PROGRAM, "play", *map(str, arguments), "--json"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        self.process = subprocess.Popen(command, **pipes, encoding="utf-8", **options)

    def send(self, line):
        print(line, file=self.process.stdin, flush=True)

    def say(self, line):
        self.send(line)
        return json.loads(self.process.stdout.readline())

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.communicate()


class Terminal:
    def __init__(self, *arguments, columns=80, under=(), **environment):
        self.screen = pyte.Screen(columns, 40)
        self.stream = pyte.Stream(self.screen)
        self.raw = ""
        environment = {**os.environ, "TERM": "xterm-256color", "COLUMNS": str(columns), **environment}
        program, *words = map(str, [*under, *PROGRAM, *arguments])
        self.child = pexpect.spawn(program, words, env=environment, dimensions=(40, columns), encoding="utf-8")
        self.child.delaybeforesend = None
        # The toolbar shows only once the terminal has said where its cursor is.
        self.screen.write_process_input = self.child.send

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    def _read(self):
        try:
            chunk = self.child.read_nonblocking(65536, 0.05)
        except pexpect.TIMEOUT:
            return
        self.raw += chunk
        self.stream.feed(chunk)

    def wait_for(self, wanted):
        deadline = time.monotonic() + PATIENCE
        while not (wanted() if callable(wanted) else wanted in self.text):
            assert time.monotonic() < deadline, f"no {wanted!r} in:\n{self.text}"
            self._read()

    def wait_for_prompt(self):
        self.wait_for(lambda: self.screen.display[self.screen.cursor.y].rstrip() == ">")

    def enter(self, line, wanted):
        self.wait_for_prompt()
        self.child.send(f"{line}\r")
        self.wait_for(wanted)

    def leave(self):
        self.wait_for_prompt()
        self.child.sendeof()
        self.wait_for("Saved.")
        self.child.expect(pexpect.EOF, timeout=PATIENCE)
        self.child.close()
        return self.child.exitstatus

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.child.close(force=True)
