"""Finds Pango, which WeasyPrint needs and no wheel brings, and says how to install it.

Standard library only: `build.py` loads this file by its path before anything is installed.
"""

import ctypes
import os
import shutil
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

# Each library's name on Linux, macOS and Windows (from MSYS2, then from conda-forge).
_PANGO = ("libpango-1.0.so.0", "libpango-1.0.dylib", "libpango-1.0-0.dll", "pango-1.0-0.dll")
_PANGO_FT = tuple(name.replace("pango", "pangoft2") for name in _PANGO)
_HARFBUZZ = ("libharfbuzz.so.0", "libharfbuzz.0.dylib", "libharfbuzz-0.dll", "harfbuzz.dll")

_DEBIAN_PACKAGES = "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
_LINUX_COMMANDS = {
    "apt-get": ["apt-get update", f"apt-get install -y {_DEBIAN_PACKAGES}"],
    "dnf": ["dnf install -y pango"],
    "pacman": ["pacman -S --needed --noconfirm pango"],
    "zypper": ["zypper install -y libpango-1_0-0 libharfbuzz-subset0"],
    "apk": ["apk add pango harfbuzz-subset"],
}
_CONDA_COMMAND = "conda install -y -c conda-forge pango"
_WINDOWS_COMMANDS = [
    "winget install --exact --id MSYS2.MSYS2",
    r'C:\msys64\usr\bin\bash -lc "pacman -S --noconfirm mingw-w64-ucrt-x86_64-pango"',
]


def install_commands() -> list[str]:
    """The shell commands that install Pango on this system, to be run in order."""
    if (Path(sys.base_prefix) / "conda-meta").is_dir() and shutil.which("conda"):
        return [_CONDA_COMMAND]
    if sys.platform == "win32":
        return list(_WINDOWS_COMMANDS)
    if sys.platform == "darwin":
        return ["brew install pango"]
    sudo = "" if os.geteuid() == 0 else "sudo "
    for manager, commands in _LINUX_COMMANDS.items():
        if shutil.which(manager):
            return [sudo + command for command in commands]
    return [_CONDA_COMMAND]


def library_folders() -> list[str]:
    """Where installers put Pango that the system's loader does not look by itself."""
    folders: list[str] = []
    if sys.platform == "win32":
        chosen = os.environ.get("WEASYPRINT_DLL_DIRECTORIES", "").split(";")
        conda = str(Path(sys.base_prefix, "Library", "bin"))
        folders = [*chosen, conda, r"C:\msys64\ucrt64\bin", r"C:\msys64\mingw64\bin"]
    elif sys.platform == "darwin":
        chosen = os.environ.get("DYLD_FALLBACK_LIBRARY_PATH", "").split(":")
        folders = [*chosen, "/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib"]
    return [folder for folder in folders if folder and Path(folder).is_dir()]


def loader_environment() -> dict[str, str]:
    """The variables with which WeasyPrint finds its libraries, and quickly."""
    if sys.platform == "linux":
        # For each name that is another system's, ctypes would run gcc and ld: 0.1 s in all.
        return {"PATH": ""}
    name = "WEASYPRINT_DLL_DIRECTORIES" if os.name == "nt" else "DYLD_FALLBACK_LIBRARY_PATH"
    folders = library_folders()
    return {name: os.pathsep.join(folders)} if folders else {}


def _load(names: tuple[str, ...]) -> ctypes.CDLL | None:
    for folder in ("", *library_folders()):
        for name in names:
            with suppress(OSError):
                return ctypes.CDLL(str(Path(folder, name)))
    return None


def is_installed() -> bool:
    return all(_load(names) for names in (_PANGO, _PANGO_FT, _HARFBUZZ))


@cache
def versions() -> str:
    """The versions of Pango and HarfBuzz, which decide where lines break."""
    found = []
    for names, function in ((_PANGO, "pango_version_string"), (_HARFBUZZ, "hb_version_string")):
        if library := _load(names):
            version = library[function]
            version.restype = ctypes.c_char_p
            found.append(version().decode())
    return " ".join(found)
