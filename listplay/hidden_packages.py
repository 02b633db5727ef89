"""Lets listplay run beside a user's own db.py, crawler.py or solvers.py, which hide our packages.

Python looks at a package only to find a module that is not loaded yet. So our package takes the name for a
moment, all its modules are loaded, and the name goes back to the user's module, which we never run.
"""

import sys
from importlib import import_module
from importlib.machinery import PathFinder
from pathlib import Path
from types import ModuleType

PACKAGES = ("db", "solvers", "crawler")
ROOT = Path(__file__).parents[1]


def load_hidden_packages() -> None:
    hidden = {name: file for name in PACKAGES if (file := _impostor(name))}
    if not hidden:
        return
    from pkgutil import iter_modules, walk_packages

    for name, file in hidden.items():
        theirs = iter_modules([str(file.parent)]) if file.stem == "__init__" else ()
        if any(PathFinder.find_spec(module.name, [str(ROOT / name)]) for module in theirs):
            raise ImportError(f"Rename {file.parent}: listplay has a package {name} with the same modules.")
    set_aside = {name: sys.modules[name] for name in hidden if name in sys.modules}
    try:
        for name in hidden:
            sys.modules[name] = ModuleType(name)
            sys.modules[name].__path__ = [str(ROOT / name)]
        for name in hidden:
            for module in walk_packages([str(ROOT / name)], f"{name}."):
                import_module(module.name)
    finally:
        for name in hidden:
            del sys.modules[name]
        sys.modules.update(set_aside)


def _impostor(name: str) -> Path | None:
    """The file that `import name` gives, unless it is ours."""
    spec = PathFinder.find_spec(name)
    file = getattr(sys.modules.get(name), "__file__", spec and spec.origin)
    return Path(file) if file and Path(file).parent.resolve() != (ROOT / name).resolve() else None
