"""Sets Rulepress up in .venv on first use, then runs it.

python build.py             builds every book in rules_src/ into output/NAME/
python build.py test        runs the tests; further arguments go to pytest
python build.py COMMAND …   runs any rulepress command, such as: roll 2d6
"""

import hashlib
import os
import runpy
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = ROOT / "constraints.txt"
NEEDS_PANGO = ("build", "generate", "prep", "serve", "test")


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (an older Python may run this file)
        sys.exit("Rulepress needs Python 3.11 or later.")
    command = arguments[0] if arguments else "build"
    set_up(for_tests=command == "test")
    if command in NEEDS_PANGO:
        offer_pango()
    if command == "test":
        offer_browser()
        return run("pytest", "-n", "auto", *arguments[1:], folder=ROOT)
    if arguments:
        return run("rulepress", *arguments)
    books = sorted(book for book in (ROOT / "rules_src").glob("[!.]*") if book.is_dir())
    builds = [("build", f"rules_src/{book.name}", "-o", f"output/{book.name}") for book in books]
    return max([run("rulepress", *build, folder=ROOT) for build in builds], default=0)


def run(module: str, *arguments: str, folder: "Path | None" = None) -> int:
    # -P keeps a file in the current folder, such as this one, from shadowing a library.
    return subprocess.call([str(PYTHON), "-P", "-m", module, *arguments], cwd=folder)


def set_up(for_tests: bool) -> None:
    wanted = PINS.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    stamp = VENV / f"installed-{hashlib.sha256(wanted).hexdigest()[:16]}"
    installed = stamp.read_text(encoding="utf-8") if stamp.exists() and PYTHON.exists() else ""
    if installed == "tests" or (installed and not for_tests):
        return
    print("Setting up .venv, which takes a minute the first time.", file=sys.stderr)
    if not PYTHON.exists() or not any(VENV.glob("*/pip*")):
        try:
            venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
        except (subprocess.CalledProcessError, SystemExit):
            shutil.rmtree(VENV, ignore_errors=True)
            sys.exit("This Python lacks venv. On Debian or Ubuntu: sudo apt install python3-venv")
    options = ("--quiet", "--disable-pip-version-check", "--constraint", str(PINS))
    if run("pip", "install", *options, "--editable", ".[dev]" if for_tests else ".", folder=ROOT):
        sys.exit("The packages could not be installed. Check the connection and try again.")
    # pip compiles what it copies, but not a checkout, and Python may be set to save no bytecode.
    run("compileall", "-q", "src", "generators", folder=ROOT)
    for old in VENV.glob("installed-*"):
        old.unlink()
    stamp.write_text("tests" if for_tests else "books", encoding="utf-8")


def offer_pango() -> None:
    pango = runpy.run_path(str(ROOT / "src/rulepress/pdf/pango.py"))
    if not pango["is_installed"]():
        offer("PDFs need Pango, which is not installed.", pango["install_commands"]())


def offer_browser() -> None:
    probe = "import sys; from support.browser import find_browser; sys.exit(not find_browser())"
    if subprocess.call([str(PYTHON), "-c", probe], cwd=ROOT / "tests") == 0:
        return
    if is_unattended_root() and shutil.which("apt-get"):
        offer("The tests need a browser.", ["apt-get update", "apt-get install -y chromium"])
    else:
        run("playwright", "install", "chromium")


def offer(reason: str, commands: "list[str]") -> None:
    """Runs the commands if the user agrees, or unasked as root in a container."""
    print(reason, "To install it:", *(f"  {line}" for line in commands), sep="\n", file=sys.stderr)
    if sys.stdin is not None and sys.stdin.isatty():
        agreed = input("Run this now? [y/N] ").strip().lower() in ("y", "yes")
    else:
        agreed = is_unattended_root()
    if agreed:
        quiet = {"DEBIAN_FRONTEND": "noninteractive"} if is_unattended_root() else {}
        subprocess.call(
            " && ".join(commands), shell=True, stdout=sys.stderr, env=os.environ | quiet
        )


def is_unattended_root() -> bool:
    has_terminal = sys.stdin is not None and sys.stdin.isatty()
    return sys.platform != "win32" and os.geteuid() == 0 and not has_terminal


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (KeyboardInterrupt, EOFError):
        sys.exit(130)
