"""The facts that a file in `notes/` gives in its heading, and those that a warren holds."""

from pathlib import Path

NOTES = sorted((Path(__file__).parent / "notes").glob("*.txt"))


def prose(path):
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]


def true_facts(path):
    facts = set()
    for line in (line[2:] for line in path.read_text("utf-8").splitlines() if line.startswith("#")):
        if ":" in line:
            trait, names = line.split(":")
            facts |= {(each, name) for name in names.split() for each in (trait, "rabbit")}
        elif ">" in line:
            parents, kits = map(str.split, line.split(">"))
            facts |= {("parent", parent, kit) for parent in parents for kit in kits}
        else:
            facts |= {("mates", *sorted(pair.replace("+", " ").split())) for pair in line.split(";")}
    return facts


def recorded_facts(warren):
    facts = set()
    for one in warren.everyone():
        rabbit = warren.rabbit(one)
        facts |= {(trait, rabbit.name) for trait in ("rabbit", rabbit.sex, not rabbit.alive and "dead") if trait}
        facts |= {("parent", warren.name(parent), rabbit.name) for parent in warren.parents(one)}
        facts |= {("mates", *sorted((rabbit.name, warren.name(mate)))) for mate in warren.tied(one, "mate")}
    return facts
