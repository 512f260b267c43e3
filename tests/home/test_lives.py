import pytest

from gm_assistant.content.library import library
from tests.playing import a, flat, of_type

KITS = ("/place home", "/npc Linden", "Linden is a buck", "/mate Linden, 1, 1")


def single(w):
    """A young resident with no mate, and their own words for being courted."""
    rabbit = next(one for one in reversed(w.kin.living()) if not w.kin.mates(one) and w.kin.notes(one, "manner"))
    return w.kin.name(rabbit), library().folk.manner(w.kin.notes(rabbit, "manner")[-1])


def test_every_manner_has_its_own_answers_to_courting():
    answers = [words for manner in library().folk.manners.values() for words in (*manner.wooed, manner.unwilling)]
    assert len(set(answers)) == len(answers) == 4 * len(library().folk.manners)


def test_courtship_takes_three_scenes(warren):
    w = warren("/place home")
    name, manner = single(w)
    w.say(f"I thank {name}", f"I give {name} a dandelion", "/scene home", f"I tell {name} how clever they are")
    lines = (f"I mate with {name}", f"I flirt with {name}", f"I ask {name} to be my mate")
    for step, line in enumerate(lines):
        reply = w.say(line)
        assert manner.wooed[step].rpartition(". ")[2][-12:-1] in flat(reply)
        assert bool(of_type(reply, "mated")) == (step == 2)
        assert bool(of_type(reply, "time_set")) == bool(step)
        if not step:
            w.say(f"I mate with {name}")
            assert len(w.kin.notes(w.id(name), "courted by")) == 1


def test_courtship_can_be_refused_but_the_command_is_taken_at_its_word(warren):
    w = warren("/place home", "/npc Dock", "Dock is Sorrel's brother", "/npc Flint", "Flint is a buck", "insult Flint")
    taken = next(one for one in w.kin.living() if w.kin.bond(one))
    reasons = {
        "Dock": ("family", "kin"),
        "Flint": ("insulted",),
        w.kin.name(taken): (w.kin.name(w.kin.bond(taken).other),),
    }
    for name, words in reasons.items():
        reply = w.say(f"I court {name}")
        assert any(word in flat(reply) for word in words) and not w.kin.notes(w.id(name), "courted by")
    assert of_type(w.say("/mate Flint"), "mated")


def test_the_player_names_the_kits(warren):
    w = warren(*KITS)
    born = w.say("/birth-a-litter rolled 6 and 1")
    kits = w.kin.children(w.id("Sorrel"))
    drawn = [w.kin.name(kit) for kit in kits]
    assert "What do you call them?" in flat(born) and not born.waiting
    cases = {
        "Pip, Dot and Mouse": ["Pip", "Dot", "Mouse", *drawn[3:]],
        "call them ash and elm": ["Ash", "Elm", *drawn[2:]],
        "I name my kits Sage and Rue, after nobody": ["Sage", "Rue", *drawn[2:]],
        "I'll call the smallest Button": [*drawn[:-1], "Button"],
        "Acorn and Little Sorrel": ["Acorn", "Little Sorrel", *drawn[2:]],
        "Flowers, I think: Tansy for the eldest and Thrift for the runt": ["Tansy", *drawn[1:-1], "Thrift"],
        "what about Bun and Crumb?": ["Bun", "Crumb", *drawn[2:]],
        f"Call {drawn[2]} Nettle instead": [*drawn[:2], "Nettle", *drawn[3:]],
        "keep those": drawn,
    }
    for line, names in cases.items():
        assert names[0] in w.say(line).text and [w.kin.name(kit) for kit in kits] == names
        w.say("/undo")
    assert "8 names for 7 kits" in w.say("Their names are Ab, Bo, Cy, Di, Ed, Flo, Gus and Hal").text
    for line in ("Beautiful. Perfect.", "A buck named Comfrey looks in", "I call them back into the nest"):
        assert not of_type(w.say(line), "renamed")


def test_kits_are_named_at_a_table_too(start):
    s = start(a(), "/time-goes-by rolled 2 and 2")
    assert [event["name"] for event in of_type(s.say("We name them Pip and Dot"), "renamed")] == ["Pip", "Dot"]


def test_kits_take_after_their_parents_and_hear_of_them(warren):
    w = warren("/place far field", "/threat fox close", "/bolt rolled 6 and 6", "/place home")
    father, rival = next(q["rabbits"] for q in w.home["quarrels"])
    father, rival = (father, rival) if w.kin.rabbit(w.id(father)).sex == "buck" else (rival, father)
    w.say(f"/mate {father}, 1, 1", "/birth-a-litter rolled 4 and 3", "Pip and Dot")
    pip, sire = w.id("Pip"), w.id(father)
    assert all(w.kin.notes(pip, topic) == w.kin.notes(sire, topic) for topic in ("coat", "mark", "manner"))
    assert w.id(rival) in w.kin.tied(pip, "rival")
    likeness = flat(w.say("who does Pip take after?"))
    assert w.kin.notes(sire, "coat")[0] in likeness and f"from {father}" in likeness
    gift = w.kin.notes(pip, "gift")[0]
    assert gift in ("swift", w.kin.notes(sire, "gift")[0])
    w.end_chapter()
    heir = w.say("I die in my sleep", "I'll play Pip")
    assert of_type(heir, "joined")[0]["stats"][gift] == 2
    assert f"your father {father}" in flat(heir)
    assert any("fox" in tale for kit in w.kin.children(sire) for tale in w.kin.notes(kit, "has heard"))


def test_a_death_is_mourned_and_the_answer_comes_back(warren):
    w = warren("/place home")
    chief, elder = w.home["chief"], w.role("elder")
    reply = w.say("the chief dies")
    assert of_type(reply, "died")[0]["cause"] and reply.text.endswith("?") and not reply.waiting
    assert any(w.kin.name(kit) in flat(reply) for kit in w.kin.dear_to(w.id(chief)))
    assert w.home["chief"] not in (chief, None)
    w.say("She always smelled of thyme")
    assert "smelled of thyme" in flat(w.say(f"ask {elder} about {chief}"))
    assert "smelled of thyme" in flat(w.come_home())


def test_a_death_out_of_doors_is_brought_home(warren):
    w = warren()
    doe = next(one for one in w.kin.living() if w.kin.bond(one))
    name, mate = w.kin.name(doe), w.kin.name(w.kin.bond(doe).other)
    w.say("/place far field", f"/npc {name}", f"A stoat kills {name}")
    reply = w.say("/scene home")
    assert of_type(reply, "face_set")[0]["rabbit"] == mate and flat(reply).count(name) >= 2


def test_the_question_does_not_swallow_play(warren):
    w = warren("/place far field", "/npc Linden", "/threat fox close", "The fox kills Linden")
    assert w.kin.life(w.id("Linden")).cause == "the fox"
    assert of_type(w.say("I run for the hedge, rolled 6 and 6"), "rolled")
    assert not w.kin.notes(w.id("Linden"), "remembered")


@pytest.mark.parametrize("mode", ["solo", "table"])
def test_time_takes_nobody_without_a_cause(start, mode):
    s = start(a(), "/npc Dock", "/time-goes-by rolled 1 and 1", mode=mode)
    [death] = of_type(s.say("Dock"), "died")
    assert death["cause"] in [line.text for table in ("", ".green") for line in library().table(f"lives.causes{table}")]


def test_dying_in_your_own_words_is_a_retire(warren):
    w = warren("/place far field", "/npc Linden", "/threat fox close")
    for line in (
        "I would die for Linden",
        "I nearly die of fright",
        '"I am going to die!"',
        "If I die, Linden must go on",
    ):
        assert not of_type(w.say(line), "retired")
    for line in ("I give my life for Linden", "Sorrel dies saving Linden", "I turn and face it. The fox kills me."):
        reply = w.say(line)
        assert of_type(reply, "retired") and of_type(reply, "died")[0]["cause"] == "the fox"
        w.say("/undo")
    assert "Retire Sorrel, and go on as Linden?" in w.say("I'll play Linden").text
    assert of_type(w.say("I throw myself at the fox so the others get clear, and I die there"), "threat_gone")
    assert "Sorrel is dead" in w.say("I'll play Sorrel").text
    reply = w.say("let's continue with Linden")
    assert not of_type(reply, "rabbit_added") and w.kin.rabbit(w.id("Linden")).played
    assert w.kin.notes(w.id("Linden"), "manner")[0] in flat(reply)


def test_a_quarrel_can_be_talked_out(warren):
    w = warren("/place home")
    one, other = w.home["quarrels"][0]["rabbits"]
    w.say(f"I try to make peace between {one} and {other}, rolled 6 and 6")
    assert w.id(other) in w.kin.tied(w.id(one), "friend") and len(w.home["quarrels"]) == 1


def test_a_correction_or_a_withdrawal_leaves_the_rest_of_a_life_as_it_was(warren):
    w = warren("/place home", "/dig rolled 6 and 6")
    w.say("I stay home for a week")
    home = w.home
    w.say("the dice were really 5 and 5")
    assert w.home == home
    w.say("/undo", "/x")
    assert w.home["news"] != home["news"]


def test_home_life_is_heard_in_any_words(warren):
    w = warren("/place home")
    name, _ = single(w)
    answers = {
        f"I've been sweet on {name} all spring": "courted by",
        "how would I go about having babies?": "a mate takes courting",
        "who around here is on my side?": "no enemy there",
        "we let life drift on quietly for a bit": "scene_began",
        "sleep until evening": "scene_began",
        "I'd like the story to pass to the next generation": "Sorrel has no kits yet",
        "I'd like to raise my Swift": "Stats never rise",
    }
    for line, expected in answers.items():
        reply = w.say(line)
        assert expected in f"{flat(reply)} {reply.events} {w.kin.notes(w.id(name), 'courted by') and 'courted by'}"
    assert "made a beginning" in flat(w.say(f"am I getting anywhere with courting {name}?"))
    w.say(f"The next morning I flirt with {name}")
    assert len(w.kin.notes(w.id(name), "courted by")) == 2


def test_the_kits_are_told_what_you_did(warren):
    w = warren("/place far field", "/threat fox close", "/bolt rolled 6 and 6", *KITS, "the little ones arrive at last")
    assert "fox" in flat(w.say("I tell the kits about my adventures"))


def test_a_solo_advance_offers_a_few_moves_and_leaves_the_checklist_true(warren):
    w = warren()
    assert "Still to Advance" not in flat(w.say("end the chapter", "gimme seer"))
    menu = flat(w.say("/undo", "1"))
    assert "1 Squirmy (when you" in menu and "5 " not in menu
    assert of_type(w.say("skip it"), "chapter_closed")


def test_a_residents_death_keeps_the_cause_that_was_told_and_a_doubtful_one_is_asked_about(warren):
    w = warren("/place home")
    healer, sentry = w.role("healer"), w.role("sentry")
    assert of_type(w.say(f"{healer} is found dead of a fever"), "died")[0]["cause"] == "sickness"
    assert not of_type(w.say("I weep", f"An owl carries off {sentry} at moonrise"), "died")
    assert of_type(w.say("yes"), "died")[0]["cause"] == "the owl" and not w.kin.noted("remembered")


def test_a_death_that_names_its_heir_is_mourned_before_the_next_chapter_opens(warren):
    w = warren(*KITS, "/birth-a-litter rolled 4 and 4", "call the eldest Wren")
    reply = flat(w.say("Sorrel is killed by a falling branch. Her daughter Wren carries on."))
    assert w.kin.life(w.id("Sorrel")).cause == "a falling branch"
    assert reply.index("Linden") < reply.index("summer") < reply.index("You are Wren") and "Chapter 2" not in reply
    assert "Chapter 2" in flat(w.say("1"))


def test_a_lost_litter_is_mourned_and_time_gives_your_mate_no_other(warren):
    w = warren(*KITS)
    assert "Linden" in flat(w.say("/birth-a-litter rolled 1 and 1")).partition("0 alive")[2].partition(". ")[2]
    for one in w.home["residents"]:
        w.say(*[f"{one['name']} dies"] * (one["name"] != "Linden" and w.kin.rabbit(w.id(one["name"])).sex == "buck"))
    w.say("/time-goes-by 1 1", "nobody")
    assert w.kin.young() and not w.kin.children(w.id("Linden"))
