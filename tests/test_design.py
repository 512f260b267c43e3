"""The design that docs/architecture.md describes, and its recipes for adding to it."""

import ast
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from gm_assistant.game.handlers.dispatch import HANDLERS
from gm_assistant.narration import intents
from tests.playing import a, b, effects

ROOT = Path(__file__).parents[1]
DEAF = [path for part in ("game/handlers", "gm", "world") for path in (ROOT / "gm_assistant" / part).rglob("*.py")]
READERS = ("re", "regex", "rapidfuzz", "spacy", "fnmatch")
HEARD = ("gm_assistant.narration.intents", "gm_assistant.narration.recognisers.in_passing")


def is_raw_text(node):
    said = isinstance(node, ast.Attribute) and node.attr in ("words", "in_passing")
    return said or (isinstance(node, ast.Attribute) and ast.unparse(node) == "turn.line")


def reading_in(source):
    """Each place where the source imports a way to read words, or does more with them than pass them on."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(names) if any(name.name in READERS for name in names):
                yield ast.unparse(node)
            case ast.ImportFrom(module, names):
                heard = {module, *(f"{module}.{name.name}" for name in names)}.intersection(HEARD)
                if (
                    module in READERS
                    or any(name.name == "fold" for name in names)
                    or ("narration" in module and not heard)
                ):
                    yield ast.unparse(node)
            case ast.Attribute(value) | ast.Subscript(value) if is_raw_text(value):
                yield ast.unparse(node)
            case ast.Compare(left, _, others) if any(map(is_raw_text, (left, *others))):
                yield ast.unparse(node)


@pytest.mark.parametrize("path", DEAF, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_nothing_after_understanding_reads_words(path):
    assert list(reading_in(path.read_text("utf-8"))) == []


@pytest.mark.parametrize(
    "source", ["import re", "from gm_assistant.text import fold", "'fox' in act.words", "turn.line.lower()"]
)
def test_that_check_can_fail(source):
    assert list(reading_in(source))


def test_every_intent_has_a_handler():
    assert set(intents.Intent.__subclasses__()) - {intents.Again} == set(HANDLERS)


GOSHAWK = """
threats:
  - name: goshawk
    kind: predator
    tags: [flier]
    intent: to feed its young
    steps: [A shadow crosses., It turns., It stoops., It is gone.]
"""


def test_a_new_threat_is_one_file_and_is_heard_everywhere(start, tmp_path):
    (tmp_path / "content").mkdir()
    (tmp_path / "content" / "goshawk.yaml").write_text(GOSHAWK)
    s = start(a("not-scared-of-you"), b(), "/npc Pip")
    assert effects(s.say("A goshawk drops out of the pines, a long way off.")) == ["threat goshawk far"]
    assert "Goshawk is a good way off".lower() in s.say("/oracle is the goshawk close?").text.lower()
    assert "against the goshawk" in s.say("/not-scared-of-you Sorrel, those goshawks").text
    assert effects(s.say("The goshawk got Pip")) == ["died Pip"]
    assert effects(s.say("The goshawk gives up and flies off.")) == ["threat goshawk gone"]


def test_the_recipe_for_a_new_move_is_heard_without_retraining(tmp_path):
    """It follows docs/architecture.md in a copy of the package."""
    recipe = (ROOT / "docs/architecture.md").read_text("utf-8").partition("### A new Character move")[2]
    rule, pattern = (re.search(rf"```{language}\n(.*?)```", recipe, re.DOTALL)[1] for language in ("py", "yaml"))
    package = shutil.copytree(ROOT / "gm_assistant", tmp_path / "gm_assistant")
    shutil.copytree(ROOT / "intents", package / "intents")
    for path, added in ((package / "rules/moves/deeds.py", rule), (package / "intents/moves.yaml", pattern)):
        path.write_text(f"{path.read_text('utf-8')}\n{added}", "utf-8")
    lines = f"{a('swimmer')}\nI take a breath and paddle across the brook, rolled 4 and 5\n"
    command = [sys.executable, "-m", "gm_assistant", "play", "a.warren", "--new", "--mode", "table"]
    played = subprocess.run(command, input=lines, capture_output=True, text=True, cwd=tmp_path, check=True)
    assert "Sorrel, Swimmer: 4+5 +1 Strong = 10" in played.stdout


def test_the_wheel_lists_every_package():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["packages"]
    found = {".".join(path.parent.relative_to(ROOT).parts) for path in (ROOT / "gm_assistant").rglob("__init__.py")}
    assert set(listed) == found | {"gm_assistant.intents"}
