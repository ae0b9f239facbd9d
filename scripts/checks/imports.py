"""No two Rust files, and no two folders, import each other, however long the way round.

A name counts as imported from the file that defines it, so passing it on with `pub use` hides nothing and is no import.
Tests are left out.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

Names = tuple[str, ...]

NO_CODE = re.compile(r"""//.*|\br(#*)"[\s\S]*?"\1|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.|[^'\\])'""")
TESTS = re.compile(r"^#\[cfg\(test\)\]\nmod \w+ \{[\s\S]*", re.MULTILINE)
USE = re.compile(r"\buse ([^;]+);")
PATH = re.compile(r"(?<![\w:.])\w+(?:::\w+)*")
ITEM = re.compile(r"(?<!')\b(?:struct|enum|(?:const )?fn|const|static|type|trait|macro_rules!) (\w+)")


def spread(tree: str) -> Iterator[str]:
    """`a::{b, c::d}` as `a::b` and `a::c::d`."""
    while inner := re.search(r"([\w:]*)\{([^{}]*)\}", tree):
        paths = ",".join(inner[1] + leaf.strip() for leaf in inner[2].split(",") if leaf.strip())
        tree = tree[: inner.start()] + paths + tree[inner.end() :]
    return (path.removesuffix("::self") for path in tree.split(","))


@dataclass
class Module:
    file: Path
    items: set[str]
    aliases: dict[str, Names]
    globs: list[Names]
    mentions: set[Names]

    @classmethod
    def read(cls, file: Path) -> "Module":
        code = TESTS.sub("", NO_CODE.sub("", file.read_text()))
        used = [path.split(" as ") for tree in USE.findall(code) for path in spread(tree)]
        aliases = {names[-1].split("::")[-1]: tuple(names[0].split("::")) for names in used}
        globs = [tuple(path.split("::"))[:-1] for path, *_ in used if path.endswith("*") and path.islower()]
        body = re.sub(r"\bmod \w+;", "", USE.sub("", code))
        mentions = {tuple(path.split("::")) for path in PATH.findall(body)}
        return cls(file, set(ITEM.findall(body)), aliases, globs, mentions)


class Crate:
    def __init__(self, root: Path) -> None:
        self.modules: dict[Names, Module] = {}
        for file in root.rglob("*.rs"):
            names = file.relative_to(root).with_suffix("").parts
            if not {"tests", "fuzz"} & set(names) and names != ("build",):
                self.modules[names[:-1] if names[-1] in ("mod", "lib", "main") else names] = Module.read(file)

    def home(self, at: Names, path: Names) -> Names | None:
        """The module that defines what a path leads to. None for another crate's, and for a module itself."""
        module, (name, *rest) = self.modules[at], path
        if (step := {"crate": (), "super": at[:-1], "self": at}.get(name, (*at, name))) in self.modules and rest:
            return self.home(step, tuple(rest))
        if name in module.items:
            return at
        if name in module.aliases:
            alias = module.aliases[name]
            return self.home(at, (*alias, *rest)) if alias[0] != name or (*at, name) in self.modules else None
        homes = (self.home(at, glob + path) for glob in module.globs if name[0].isupper())
        return next((home for home in homes if home is not None), None)

    def imports(self) -> Iterator[tuple[Names, Names, str]]:
        for at, module in self.modules.items():
            for path in module.mentions:
                if (home := self.home(at, path)) not in (None, at):
                    yield at, home, f"{module.file} uses {'::'.join(path)} of {self.modules[home].file}"


def circles(crate: Crate) -> Iterator[list[str]]:
    """Within each folder, a subfolder stands as one. The folder's own file stands beside the others."""
    reasons: dict[Names, dict[Names, str]] = defaultdict(dict)
    for user, home, reason in sorted(crate.imports()):
        depth = next(depth for depth in range(1, len(user + home) + 1) if user[:depth] != home[:depth])
        reasons[user[:depth], depth].setdefault((home[:depth], depth), reason)
    while True:
        try:
            return TopologicalSorter(reasons).prepare()
        except CycleError as error:
            steps = list(zip(error.args[1][1:], error.args[1], strict=False))
            yield [reasons[user][home] for user, home in reversed(steps)]
            del reasons[steps[0][0]][steps[0][1]]


def main() -> None:
    crates = [Crate(Path(folder)) for folder in sys.argv[1:]]
    assert all(any(crate.imports()) for crate in crates), "no imports were found"
    found = [circle for crate in crates for circle in circles(crate)]
    for circle in found:
        print("A circle:", *circle, sep="\n  ")
    print(f"{sum(len(crate.modules) for crate in crates)} Rust files, {len(found)} circles")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
