"""The build backend: hatchling, with the engine compiled by mypyc wherever that works.

FLUXX_COMPILE is `auto` (fall back to plain Python), `require` (fail instead) or `never`.
FLUXX_OPT_LEVEL is the C compiler's, 0 to 3. With FLUXX_PGO=1, GCC and Clang compile twice, the
second time guided by a profile of tools/pgo_training.py. Editable installs are always plain.
"""

import copy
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
# This stays plain, since mypyc drops the docstrings of its public types.
PLAIN = Path("fluxx_core/engine/model/records.py")
TOOLS = SCRIPT.with_name("tools")
IN_AN_EXTRA = "fluxx_core.rl."  # modules that cannot be imported without it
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
    requires += _pyproject()["project"]["dependencies"]  # since the build runs the package
    if _mode() == "never":
        return requires
    try:
        _check_tools()
    except CannotCompile:
        return requires  # the hook says why
    return [*requires, *_pyproject()["project"]["optional-dependencies"]["compile"]]


class CompileHook(BuildHookInterface[Any]):
    """Adds the prepared parser to a wheel, and the extension modules beside their sources."""

    _folder: TemporaryDirectory[str] | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        mode, level = _mode(), _setting("FLUXX_OPT_LEVEL", "3", "2", "1", "0")
        is_guided = _setting("FLUXX_PGO", "0", "1") == "1"
        # If the build breaks off before `finalize`, this removes itself at exit.
        self._folder = TemporaryDirectory(prefix="fluxx-build-")
        folder = Path(self._folder.name)
        _copy_the_package(Path(self.root), folder)
        build_data["force_include"].update(_prepare_the_parser(folder))
        if mode == "never":
            return
        try:
            _check_tools()
            built = _compile(folder, level, is_guided)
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
    return sorted(path for path in paths if path != PLAIN)


def _pyproject() -> dict[str, Any]:
    return tomllib.loads(SCRIPT.with_name("pyproject.toml").read_text("utf-8"))


def _copy_the_package(root: Path, folder: Path) -> None:
    """Lay the package out in the folder as a wheel has it, so that it can run there."""
    package = folder / "fluxx_core"
    shutil.copytree(root / "src" / package.name, package, ignore=shutil.ignore_patterns("*.pyc"))
    for data in ("carddefs", "schema"):
        shutil.copytree(root / data, package / data)


def _prepare_the_parser(folder: Path) -> dict[str, str]:
    """Prepare what spares parsing at each start. Returns its file, with its place in the wheel."""
    if (output := _failure_in_the_copy(folder, _tool("prepare_parser"))) is not None:
        _notify(f"fluxx_core: no parser was prepared, so each start will be slower.\n{output}")
        return {}
    return _files_for_the_wheel(folder, "prepared-*.pickle")


def _compile(folder: Path, level: str, is_guided: bool) -> dict[str, str]:
    """Compile the modules in the folder. Returns each built file, with its place in the wheel."""
    paths = modules_to_compile(folder)
    command = "compile-guided" if is_guided else "compile"
    if (output := _failure_of(folder, str(SCRIPT), command, level, *map(str, paths))) is not None:
        raise CannotCompile(f"the engine did not compile.\n{output}")
    # Some of what mypyc gets wrong shows only when a module is loaded.
    modules = (".".join(path.with_suffix("").parts) for path in paths)
    code = "import " + ", ".join(name for name in modules if not name.startswith(IN_AN_EXTRA))
    if (output := _failure_in_the_copy(folder, code)) is not None:
        raise CannotCompile(f"the compiled engine does not load.\n{output}")
    return _files_for_the_wheel(folder, f"*{EXTENSION_SUFFIXES[0]}")


def _files_for_the_wheel(folder: Path, pattern: str) -> dict[str, str]:
    found = sorted((folder / "fluxx_core").rglob(pattern))
    return {str(path): path.relative_to(folder).as_posix() for path in found}


def _tool(name: str) -> str:
    return (TOOLS / f"{name}.py").read_text("utf-8")


def _failure_in_the_copy(folder: Path, code: str) -> str | None:
    """Run code that imports the folder's package, and not one that is installed."""
    return _failure_of(folder, "-c", f"import sys; sys.path.insert(0, '')\n{code}")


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


def _build_engine(is_guided: bool, level: str, *paths: str) -> None:
    from mypyc.build import mypycify

    options = ["--config-file=", "--no-site-packages", f"--cache-dir={os.devnull}"]
    options += ["--always-true=MYPYC", "--ignore-missing-imports", "--follow-imports=silent"]
    extensions = mypycify([*options, *paths], opt_level=level, debug_level="0", group_name=LIBRARY)
    flags = [flag for flag in FLAGS if _compiler_takes(flag)]
    for extension in extensions:
        extension.extra_compile_args = [*extension.extra_compile_args, *flags]
    if is_guided and _compiler_takes("-fprofile-generate"):
        library = next(each for each in extensions if each.name.startswith(LIBRARY))
        library.extra_compile_args += _flags_from_training(library, extensions)
    _build(extensions)


def _flags_from_training(library: Any, extensions: list[Any]) -> list[str]:
    """Build the library with counters, and play with it. Returns the flags that use the counts."""
    counts = Path("profile").resolve()
    counting, flag = copy.copy(library), f"-fprofile-generate={counts}"
    counting.extra_compile_args = [*library.extra_compile_args, flag]
    counting.extra_link_args = [*library.extra_link_args, flag]
    _build([counting if each is library else each for each in extensions])
    if (output := _failure_in_the_copy(Path(), _tool("pgo_training"))) is not None:
        sys.exit(f"the training failed.\n{output}")
    if raw := list(counts.glob("*.profraw")):  # Clang's, which have to be merged
        merge = ["xcrun", "llvm-profdata"] if sys.platform == "darwin" else ["llvm-profdata"]
        subprocess.run(
            [*merge, "merge", f"-output={counts / 'default.profdata'}", *raw], check=True
        )
    elif not list(counts.rglob("*.gcda")):
        sys.exit("the training left no profile")
    partial = "-fprofile-partial-training"  # or GCC makes all that did not run small and slow
    return [f"-fprofile-use={counts}", *filter(_compiler_takes, [partial])]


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
    _build_engine(sys.argv[1] == "compile-guided", *sys.argv[2:])
