"""The build backend: hatchling, with the engine compiled by mypyc wherever that works.

FLUXX_COMPILE is `auto` (fall back to plain Python), `require` (fail instead) or `never`.
FLUXX_OPT_LEVEL is the C compiler's, 0 to 3. Editable installs are always plain.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from contextlib import suppress
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import hatchling.build
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SCRIPT = Path(__file__).resolve()
# Plain modules that the compiled ones import: for `mypyc_attr`, and for public types' docstrings.
PLAIN = (Path("fluxx_core/engine/__init__.py"), Path("fluxx_core/engine/model/records.py"))
LIBRARY = "fluxx_core.engine._native"
# Used where the compiler takes them. mypyc adds -fvisibility=hidden by itself.
FLAGS = (
    "-ffp-contract=off",  # or the bots' sums would be rounded otherwise than in plain Python
    "-fno-plt",
    "-fno-semantic-interposition",
    "--param=inline-unit-growth=150",  # with the next two, so that list look-ups are inlined
    "--param=large-unit-insns=400000",
    "--param=max-inline-insns-auto=60",
    "-Wno-error",  # mypyc sets -Werror, and a newer compiler's warning is no reason to go plain
)
PROBE = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n"


class CannotCompile(Exception):
    """Says why."""


def __getattr__(name: str) -> Any:
    """Every backend function but the one below is hatchling's."""
    return getattr(hatchling.build, name)


def get_requires_for_build_wheel(config_settings: dict[str, Any] | None = None) -> list[str]:
    """Ask for mypy only if it will run. A hook's `dependencies()` would reach editables too."""
    requires = hatchling.build.get_requires_for_build_wheel(config_settings)
    if _mode() == "never":
        return requires
    try:
        _check_tools()
    except CannotCompile:
        return requires  # the hook says why
    return [*requires, *_pyproject()["project"]["optional-dependencies"]["compile"]]


class CompileHook(BuildHookInterface[Any]):
    """Adds the extension modules to a wheel, beside their sources."""

    _folder: TemporaryDirectory[str] | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable" or _mode() == "never":
            return
        level = _setting("FLUXX_OPT_LEVEL", "3", "2", "1", "0")
        # If the build breaks off before `finalize`, this removes itself at exit.
        self._folder = TemporaryDirectory(prefix="fluxx-build-")
        try:
            _check_tools()
            built = _compile(Path(self.root, "src"), Path(self._folder.name), level)
        except CannotCompile as reason:
            if _mode() == "require":
                sys.exit(f"fluxx_core: FLUXX_COMPILE is `require`, but {reason}")
            _notify(
                "fluxx_core: building the engine as plain Python. It plays the same games, "
                f"but more slowly.\nThe reason: {reason}"
            )
        else:
            build_data["force_include"].update(built)
            build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._folder:
            self._folder.cleanup()


def _mode() -> str:
    return _setting("FLUXX_COMPILE", "auto", "require", "never")


def _setting(name: str, default: str, *others: str) -> str:
    value = os.environ.get(name) or default
    if value not in (default, *others):
        sys.exit(f"fluxx_core: {name} is one of {default}, {', '.join(others)}; not {value!r}")
    return value


def _notify(notice: str) -> None:
    print(notice, file=sys.stderr)
    if sys.stderr.isatty():
        return
    # Installers hide the output of a build that succeeds, so tell the terminal too, if any.
    device = "CONOUT$" if os.name == "nt" else "/dev/tty"
    with suppress(OSError), open(os.open(device, os.O_WRONLY), "w", errors="replace") as terminal:
        print(f"\n{notice}", file=terminal)


def _check_tools() -> None:
    """Build an empty extension, which takes a second where mypyc takes a minute."""
    if sys.implementation.name != "cpython":
        raise CannotCompile(f"mypyc needs CPython, and this is {sys.implementation.name}.")
    with TemporaryDirectory(prefix="fluxx-probe-") as folder:
        output = _failure_of(Path(folder), str(SCRIPT), "probe")
    if output is not None:
        lack = "Python's C headers are missing" if "Python.h" in output else "no C compiler works"
        raise CannotCompile(f"{lack}.\n{output}")


def modules_to_compile(source: Path) -> list[Path]:
    """The files that `tool.fluxx.compiled` in pyproject.toml lists, as paths from `source`."""
    found = (
        path for each in _pyproject()["tool"]["fluxx"]["compiled"] for path in source.glob(each)
    )
    paths = (path.relative_to(source) for path in found if path.name != "__init__.py")
    return sorted(path for path in paths if path not in PLAIN)


def _pyproject() -> dict[str, Any]:
    return tomllib.loads(SCRIPT.with_name("pyproject.toml").read_text("utf-8"))


def _compile(source: Path, folder: Path, level: str) -> dict[str, str]:
    """Compile a copy of the modules. Returns each built file, with its place in the wheel."""
    # In empty packages, so that mypy sees neither the rest of them nor what that imports.
    paths = modules_to_compile(source)
    for path in [*paths, *PLAIN]:
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source / path, folder / path)
        for package in path.parents[:-1]:
            (folder / package / "__init__.py").touch()

    if (output := _failure_of(folder, str(SCRIPT), "compile", level, *map(str, paths))) is not None:
        raise CannotCompile(f"the engine did not compile.\n{output}")
    # Some of what mypyc gets wrong shows only when a module is loaded.
    modules = ", ".join(".".join(path.with_suffix("").parts) for path in paths)
    code = f"import sys; sys.path.insert(0, ''); import {modules}"
    if (output := _failure_of(folder, "-c", code)) is not None:
        raise CannotCompile(f"the compiled engine does not load.\n{output}")

    built = sorted((folder / "fluxx_core").rglob(f"*{EXTENSION_SUFFIXES[0]}"))
    return {str(path): path.relative_to(folder).as_posix() for path in built}


def _failure_of(folder: Path, *arguments: str) -> str | None:
    """Run Python, apart because mypyc may exit or crash. Returns its last words if it failed."""
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    if done.returncode == 0:
        return None
    lines = done.stdout.splitlines()[-60:] or [f"exit status {done.returncode}"]
    return "\n".join(f"    {line}" for line in lines)


# What follows runs in that other process, in a temporary folder.


def _build(extensions: list[Any]) -> None:
    from setuptools import setup

    command = ["--quiet", "build_ext", "--force", "--build-lib=.", f"-j{os.cpu_count() or 1}"]
    setup(name="fluxx_core", packages=[], ext_modules=extensions, script_args=command)


def _build_probe(*flags: str) -> None:
    from setuptools import Extension

    Path("probe.c").write_text(PROBE)
    _build([Extension("probe", ["probe.c"], extra_compile_args=list(flags))])


def _compiler_takes(flag: str) -> bool:
    # With -Werror, since clang only warns of a flag that it ignores. MSVC refuses it, so gets none.
    return _failure_of(Path(), str(SCRIPT), "probe", "-Werror", flag) is None


def _build_engine(level: str, *paths: str) -> None:
    from mypyc.build import mypycify

    options = ["--config-file=", "--no-site-packages", f"--cache-dir={os.devnull}"]
    options += ["--always-true=MYPYC"]
    extensions = mypycify([*options, *paths], opt_level=level, debug_level="0", group_name=LIBRARY)
    flags = [flag for flag in FLAGS if _compiler_takes(flag)]
    for extension in extensions:
        extension.extra_compile_args = [*extension.extra_compile_args, *flags]
    _build(extensions)


def _remove_own_bytecode() -> None:
    """Importing this file wrote it into the source tree, which a build should leave as it was."""
    cache = SCRIPT.with_name("__pycache__")
    with suppress(OSError):
        for path in cache.glob(f"{SCRIPT.stem}.*.pyc"):
            path.unlink()
        cache.rmdir()


if __name__ != "__main__":
    _remove_own_bytecode()
elif sys.argv[1] == "probe":
    _build_probe(*sys.argv[2:])
else:
    _build_engine(*sys.argv[2:])
