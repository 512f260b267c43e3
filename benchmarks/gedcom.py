"""Importing a pedigree and relating two of its people, beside Gramps: python -m benchmarks.gedcom [FILE.ged]"""

import argparse
import json
import os
import random
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from benchmarks.pedigrees import grow, pedigree
from gm_assistant.game.game import Game
from gm_assistant.rules.lineage import Noted
from gm_assistant.warren.gedcom import to_gedcom
from gm_assistant.warren.gedcom_file import read_pedigree
from gm_assistant.warren.kinship import blood_ties

PEOPLE = 3010
IMPORTS = 5
PAIRS = 500

# Run by the Python that Gramps is installed for. It prints each pair's seconds, and whether it found a tie.
_RELATE_IN_GRAMPS = """
import json, sys, time
from gramps.gen.db.utils import import_as_dict
from gramps.gen.relationship import get_relationship_calculator
from gramps.gen.user import User

tree = import_as_dict(sys.argv[1], User())
calculator = get_relationship_calculator()
calculator.set_depth(15)
results = []
for pair in json.load(sys.stdin):
    people = [tree.get_person_from_gramps_id(tree.id2user_format(xref.strip("@"))) for xref in pair]
    start = time.perf_counter()
    ties, _ = calculator.get_all_relationships(tree, *people)
    results.append((time.perf_counter() - start, bool(ties)))
print(json.dumps(results))
"""


def generated(people: int) -> str:
    """Shaped like a human pedigree: many marry in, some fathers are unknown, and everyone has a date and a place."""
    warren = grow(pedigree(people, 20, overlap=2, newcomers=0.7, unknown=0.1))
    for rabbit in warren.everyone():
        warren.apply(Noted(rabbit, "birth date", f"ABT {1400 + 25 * warren.life(rabbit).entered}"))
        warren.apply(Noted(rabbit, "birthplace", "Oak Bank, Downland"))
    return to_gedcom(warren)


def _seconds(work: Callable[..., object], *arguments: object, **options: object) -> float:
    start = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - start


def _import_seconds(commands: Sequence[Sequence[object]], environment: dict[str, str]) -> float:
    """The median of whole runs, from starting the program to its exit, after one to warm the caches."""
    options = {"check": True, "capture_output": True, "env": environment}
    return statistics.median([_seconds(subprocess.run, list(map(str, each)), **options) for each in commands][1:])


def _report(program: str, import_seconds: float, related: Sequence[tuple[float, bool]]) -> None:
    cuts = statistics.quantiles([1000 * seconds for seconds, _ in related], n=20)
    found = sum(tied for _, tied in related)
    print(f"{program:14}{import_seconds:8.2f} s{cuts[9]:13.2f} ms{cuts[18]:9.2f} ms{found:10} of {len(related)}")


def _ours(source: Path, folder: Path, xrefs: list[str], pairs: list[list[str]]) -> None:
    campaigns = [folder / f"{run}.warren" for run in range(IMPORTS + 1)]
    commands = [[sys.executable, "-m", "gm_assistant", "import", path, source, "--new"] for path in campaigns]
    import_seconds = _import_seconds(commands, dict(os.environ))
    with Game.open(campaigns[0], read_only=True) as game:
        warren = game.engine.world.kin
    ids = dict(zip(xrefs, warren.everyone(), strict=True))
    related = []
    for one, other in pairs:
        start = time.perf_counter()
        ties = blood_ties(warren, ids[one], ids[other])
        related.append((time.perf_counter() - start, bool(ties)))
    _report("gm-assistant", import_seconds, related)


def _gramps(gramps: str, source: Path, folder: Path, pairs: list[list[str]]) -> None:
    environment = {**os.environ, "GRAMPSHOME": str(folder), "LANG": "C.UTF-8", "LANGUAGE": "en"}
    commands = [[gramps, "--yes", "--quiet", "--create", f"run{run}", "--import", source] for run in range(IMPORTS + 1)]
    import_seconds = _import_seconds(commands, environment)
    its_python = shlex.split(Path(gramps).read_text(encoding="utf-8").splitlines()[0].removeprefix("#!"))
    command = [*its_python, "-c", _RELATE_IN_GRAMPS, str(source)]
    relating = subprocess.run(command, input=json.dumps(pairs), env=environment, text=True, capture_output=True)
    if relating.returncode:
        sys.exit(relating.stderr)
    _report("Gramps", import_seconds, json.loads(relating.stdout.splitlines()[-1]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", nargs="?", type=Path, help=f"a pedigree (default: {PEOPLE:,} generated people)")
    source = parser.parse_args().source
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if source is None:
            source = folder / "generated.ged"
            source.write_text(generated(PEOPLE), encoding="utf-8")
        xrefs, chance = list(read_pedigree(source).people), random.Random(0)
        pairs = [chance.sample(xrefs, 2) for _ in range(PAIRS)]
        print(f"{len(xrefs):,} people, {source.stat().st_size // 1000:,} kB")
        print(f"{'':14}{'import':>10}{'relate, median':>16}{'95th':>12}{'pairs related':>17}")
        _ours(source, folder, xrefs, pairs)
        if gramps := shutil.which("gramps"):
            _gramps(gramps, source, folder, pairs)
        else:
            print("Gramps is not installed, so there is nothing to compare with. On Debian: apt install gramps")


if __name__ == "__main__":
    main()
