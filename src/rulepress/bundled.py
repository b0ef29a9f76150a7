"""The folders that ship beside the engine, in a checkout and in a wheel."""

import sys
from functools import cache
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

PACKAGE = Path(__file__).resolve().parent
_ROOT = PACKAGE / "_bundled" if (PACKAGE / "_bundled").is_dir() else PACKAGE.parents[1]

TEMPLATES = _ROOT / "templates"
GENERATORS = _ROOT / "generators"
EXAMPLES = _ROOT / "rules_src"


def generator_names() -> list[str]:
    return sorted(path.stem for path in GENERATORS.glob("[!_]*.py"))


@cache
def generator(name: str) -> ModuleType:
    """Import one of `generator_names()`."""
    spec = spec_from_file_location(f"rulepress_generator_{name}", GENERATORS / f"{name}.py")
    assert spec is not None and spec.loader is not None
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@cache
def font_file(name: str) -> Path:
    """The file of a bundled face, such as `Spectral-Italic` or `AlegreyaSans-Bold`."""
    package = "fontpkg_spectral" if name.startswith("Spectral") else "fontpkg_alegreya_sans"
    spec = find_spec(package)
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent / "files" / f"{name}.ttf"
