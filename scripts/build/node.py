"""Runs npm and the tools that it installs."""

import shutil
import subprocess

from scripts.build.paths import NODE_MODULES, ROOT


def install_packages() -> None:
    installed = NODE_MODULES / ".package-lock.json"
    wanted = ROOT / "package-lock.json"
    if installed.exists() and installed.stat().st_mtime >= wanted.stat().st_mtime:
        return
    npm = shutil.which("npm")
    if npm is None:
        raise SystemExit("Building Mashq from source needs Node.js 20 or newer, with npm.")
    subprocess.run([npm, "ci", "--ignore-scripts"], cwd=ROOT, check=True)


def run_tool(name: str, *arguments: str) -> None:
    tool = shutil.which(name, path=NODE_MODULES / ".bin") or name
    subprocess.run([tool, *arguments], cwd=ROOT, check=True)
