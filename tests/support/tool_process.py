"""Runs `mashq serve` or `mashq demo` as users do, on a free port."""

import os
import re
import signal
import subprocess
import sys

import urllib3


class ToolProcess:
    """A context manager. `settings` become MASHQ_ variables; it listens at `url`."""

    def __init__(self, *arguments, log=subprocess.DEVNULL, module="mashq", **settings):
        self._command = [sys.executable, "-m", module, *arguments, "--port", "0"]
        inherited = {name: text for name, text in os.environ.items() if name[:6] != "MASHQ_"}
        given = {f"MASHQ_{name.upper()}": str(value) for name, value in settings.items()}
        self._options = {"env": inherited | given, "stderr": log, "stdout": subprocess.PIPE}

    def start(self):
        self.process = subprocess.Popen(
            self._command, text=True, start_new_session=True, **self._options
        )
        self.url = "http://" + re.findall(r"127\.0\.0\.1:\d+", self.process.stdout.readline())[-1]
        assert urllib3.request("GET", f"{self.url}/health", timeout=120).status == 200
        return self

    def kill(self):
        """Without warning, workers and all."""
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.communicate()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.process.terminate()
        self.process.communicate()
