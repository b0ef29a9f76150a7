import subprocess
import sys

import pytest

from rulepress.pdf import pango, pango_problem


def pretend(monkeypatch, platform, programs, user=1000):
    monkeypatch.setattr(pango.sys, "platform", platform)
    monkeypatch.setattr(pango.shutil, "which", lambda name: name in programs)
    monkeypatch.setattr(pango.os, "geteuid", lambda: user, raising=False)


@pytest.mark.parametrize(
    ("platform", "programs", "user", "command"),
    [
        ("linux", ["apt-get"], 1000, "sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0"),
        ("linux", ["apt-get"], 0, "apt-get install -y libpango-1.0-0"),
        ("linux", ["dnf"], 1000, "sudo dnf install -y pango"),
        ("linux", [], 1000, "conda install -y -c conda-forge pango"),
        ("darwin", [], 501, "brew install pango"),
        ("win32", [], 0, r"C:\msys64\usr\bin\bash"),
    ],
)
def test_each_system_gets_its_own_command(monkeypatch, platform, programs, user, command):
    pretend(monkeypatch, platform, programs, user)
    assert pango.install_commands()[-1].startswith(command)


def test_a_missing_library_is_a_quiet_finding(monkeypatch, capfd):
    assert pango_problem() is None
    monkeypatch.setattr(pango, "_PANGO_FT", ("libnothing-of-the-kind.so",))
    finding = pango_problem()
    assert (finding.severity, finding.code) == ("error", "pango-missing")
    assert all(command in finding.hint for command in pango.install_commands())
    assert capfd.readouterr() == ("", "")


def test_the_module_runs_before_anything_is_installed():
    script = f"import runpy; print(bool(runpy.run_path({pango.__file__!r})['install_commands']()))"
    run = subprocess.run([sys.executable, "-IS", "-c", script], capture_output=True)
    assert run.stdout.strip() == b"True"
