"""Makes narration/wider_nouns.txt: each noun of WordNet 3.0, under the kind of thing that it is a sort of.

python -m gm_assistant.narration.training.wider_nouns /usr/share/wordnet
"""

import sys
import textwrap
from collections import defaultdict
from pathlib import Path

from gm_assistant.content.library import library
from gm_assistant.narration.wider_nouns import LISTING

_ANIMAL, _MADE, _BODY, _FOOD, _NATURAL, _PLANT, _STUFF = 5, 6, 8, 13, 17, 20, 27  # WordNet's lexicographer files
_COMMON_SENSES = 2
# A noun has the kind of the nearest of these that it is a sort of. Each is the word's first sense in that file.
_ROOTS = {
    _ANIMAL: "beast: mammal reptile amphibian | bird: bird | insect: invertebrate fish larva | "
    "livestock: bovid equine swine",
    _MADE: "building: building housing shelter structure | wall: wall | fence: barrier net | "
    "gate: movable_barrier | bridge: bridge | post: post upright pole | road: road | path: path | "
    "pipe: conduit tube | hole: excavation | "
    "machine: vehicle machine motor appliance equipment device | tool: tool implement | "
    "vessel: container kitchen_utensil | box: box bag basket case | furniture: furniture | "
    "tin: bottle tableware cutlery ball musical_instrument | "
    "trinket: jewelry fastener plaything decoration timepiece writing_implement | string: cord line | "
    "cloth: clothing fabric footwear piece_of_cloth bedclothes | trap: trap | marvel: weapon aircraft | "
    "rock: block",
    _BODY: "bone: bone",
    _FOOD: "fruit: edible_fruit | vegetable: vegetable | root vegetable: root_vegetable | "
    "strong herb: herb flavorer | "
    "scraps: baked_goods sweet dish dairy_product meat snack_food beverage | seed: grain | "
    "hay: fodder",
    _NATURAL: "water: body_of_water | stream: stream | slope: slope natural_elevation geological_formation | "
    "ditch: natural_depression | rock: rock | mud: wetland | ground: land | ice: ice_mass | "
    "sky: celestial_body",
    _PLANT: "plant: herb vascular_plant | flower: flower wildflower | tree: tree | bush: shrub vine fern | "
    "grass: grass | crop: cereal | reed: sedge | moss: bryophyte | fungus: fungus | seed: seed nut | "
    "fruit: fruit | bane: poisonous_plant",
    _STUFF: "earth: soil earth | stone: rock mineral | log: wood | poison: poison fuel | "
    "litter: paper plastic | dung: excrement",
}


def _records(path: Path) -> list[list[str]]:
    return [line.partition("|")[0].split() for line in path.read_text("utf-8").splitlines() if line[0] != " "]


def sorted_nouns(folder: Path) -> dict[str, list[str]]:
    synsets = {fields[0]: fields for fields in _records(folder / "data.noun")}
    senses = {fields[0]: fields[-int(fields[2]) :] for fields in _records(folder / "index.noun")}
    roots: dict[str, str] = {}
    for file, listed in _ROOTS.items():
        for kind, _, words in (entry.strip().partition(": ") for entry in listed.split("|")):
            roots |= {next(s for s in senses[word] if int(synsets[s][1]) == file): kind for word in words.split()}

    def kind_of(level: list[str]) -> str:
        above = [synsets[s][at + 1] for s in level for at, field in enumerate(synsets[s]) if field == "@"]
        return next((roots[s] for s in level if s in roots), "") or (kind_of(above) if above else "")

    nouns, known = defaultdict(list), library().nouns.known
    for word, its in senses.items():
        common = [sense for sense in its[:_COMMON_SENSES] if word in synsets[sense]]  # not as a proper name
        common.sort(key=lambda sense: int(synsets[sense][1]) != _FOOD)  # a mango is a fruit before it is a tree
        kind = next(filter(None, (kind_of([sense]) for sense in common)), "")
        if kind and word.isalpha() and len(word) > 2 and word not in known:
            nouns[kind].append(word)
    return nouns


def main(folder: Path) -> None:
    notice = (
        line.strip().partition(" ")[2]
        for line in (folder / "data.noun").read_text("utf-8").splitlines()
        if line[0] == " "
    )
    lines = ["# Made from WordNet by training/wider_nouns.py.", "#", *(f"# {line}".strip() for line in notice)]
    for kind, nouns in sorted(sorted_nouns(folder).items()):
        lines += (f"{kind}: {part}" for part in textwrap.wrap(" ".join(nouns), 1_000))
    LISTING.write_text("\n".join([*lines, ""]), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
