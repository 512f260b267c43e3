"""The docs' examples run, and say what the product says. `UPDATE_DOCS=1` rewrites the parts that it makes.

A block fenced as `text MODE [SEED [ADVENTURE]]` is a transcript from a new campaign, which without an adventure opens
on a plain errand. `python` blocks are run, and so are `sh`
blocks of our own commands, but for those that need audio: the voice tests cover them.
"""

import os
import re
import subprocess
import sysconfig
from pathlib import Path

import pytest

from gm_assistant.game.commands.registry import REGISTRY
from gm_assistant.terminal.cli import build_parser
from gm_assistant.views.tree_svg import tree_svg
from tests.playing import a

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TRANSCRIPT = re.compile(
    r"^(```text (solo|table|family)(?: (\d+))?(?: ([^\n]+))?\n)(.*?)(?=^```)", re.MULTILINE | re.DOTALL
)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def check(path, fresh):
    if os.environ.get("UPDATE_DOCS"):
        path.write_text(fresh, "utf-8", newline="\n")
    assert path.read_text("utf-8") == fresh


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


@each_page
def test_transcripts_are_real(start, page, monkeypatch):
    def replay(found):
        monkeypatch.setenv("GM_ASSISTANT_ADVENTURES", found[4] or "none")
        session = start(mode=found[2], seed=int(found[3] or 1))
        lines = re.findall(r"^> (.*)", found[5], re.MULTILINE)
        return found[1] + "".join(f"> {line}\n{session.say(line).text}".strip() + "\n" for line in lines)

    check(page, TRANSCRIPT.sub(replay, page.read_text("utf-8")))


@each_page
def test_examples_run(start, page, tmp_path, monkeypatch):
    downs = start(a(), "Pip is Sorrel's son", "/dig rolled 6 and 6")
    downs.say(f"/backup {tmp_path / 'downs.warren'}", f"/export {tmp_path / 'pedigree.ged'}")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GM_ASSISTANT_ADVENTURES")
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    for code in blocks(page, "python"):
        exec(code, {})
    for script in blocks(page, "sh"):
        if script.startswith(("gm-assistant", "printf")) and not re.search("transcribe|--voice", script):
            subprocess.run(["sh", "-ec", script], check=True, stdin=subprocess.DEVNULL)


@each_page
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        text = (page.parent / target if target else page).read_text("utf-8")
        headings = [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in re.findall(r"^#+ (.*)", text, re.M)]
        assert not anchor or anchor in headings


def test_every_command_is_listed():
    page = ROOT / "docs" / "commands.md"
    rows = "".join(f"| `{c.usage.replace('|', chr(92) + '|')}` | {c.summary} |\n" for c in REGISTRY)
    before, rest = page.read_text("utf-8").split("<!-- commands -->\n")
    check(page, f"{before}<!-- commands -->\n| Command | To |\n|---|---|\n{rows}{rest[rest.index('<!-- end') :]}")
    for subcommand in re.findall(r"^    (\w+)", build_parser().format_help(), re.MULTILINE):
        assert f"`gm-assistant {subcommand}" in before


def test_the_picture_is_the_products(start):
    session = start(
        "Hazel and Clover had a litter: Burr (buck), Fern (doe) and Sedge (buck)",
        "Bramble and Willow had a litter: Ash (buck), Thistle (doe) and Rowan (doe)",
        "Hazel and Bramble are bucks",
        "Fern and Ash had a litter: Nettle (doe) and Campion (buck)",
        "Burr and Thistle had a litter: Yarrow (buck), Mallow (doe) and Vetch (buck)",
        "Comfrey fathered Mallow's litter: Daisy (doe) and Moss (buck)",
        "Sedge was killed by the stoat",
        "Hazel died of old age",
        "/new Nettle move=seer",
    )
    check(ROOT / "docs" / "tree.svg", tree_svg(session.game.engine.world.kin))
