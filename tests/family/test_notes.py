"""Notes as people write them, through the game and the command line."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gm_assistant import Game
from gm_assistant.narration.notes.documents import paragraphs
from gm_assistant.narration.notes.sentences import sentence_of, sentences_in
from gm_assistant.terminal.cli import main
from gm_assistant.warren.graph import Warren
from tests.family.notes_scoring import NOTES, prose, recorded_facts, true_facts

FOUNDERS = "Bramble is a buck", "Clover is a doe", "Fern is a doe", "Clover and Bramble had a litter: Hazel and Pip"
CLASH = "We spent most of that evening arguing about the ford, and Fern is the mother of Hazel and Pip"


def facts(game):
    return recorded_facts(game.engine.world.kin)


def imported(tmp_path, text, name="notes.md"):
    (tmp_path / name).write_text(text, "utf-8")
    campaign = tmp_path / "notes.warren"
    return campaign, main(["import", str(campaign), str(tmp_path / name), *["--new"] * (not campaign.exists())])


def test_four_voices_keep_their_facts_and_invent_few(tmp_path):
    true, found = set(), set()
    for path in NOTES:
        (tmp_path / path.stem).mkdir()
        campaign, _ = imported(tmp_path / path.stem, "\n\n".join(prose(path)), "notes.txt")
        with Game.open(campaign) as game:
            found |= {(path.stem, *fact) for fact in facts(game)}
        true |= {(path.stem, *fact) for fact in true_facts(path)}
    assert len(true & found) >= 0.92 * len(true), true - found
    assert len(found - true) <= 0.02 * len(found), found - true


def test_an_import_is_one_step_and_says_what_it_left_out(tmp_path, capsys):
    text = "# The Ditch\n\n- **Rue** is a doe, and her mate is [Flint](flint.md).\n- Rue wants to have kits with Ash."
    campaign, status = imported(tmp_path, text)
    said = " ".join(capsys.readouterr().out.split())
    assert not status
    assert "2 new rabbits: Rue and Flint" in said
    assert 'Not recorded: - "Rue wants to have kits with Ash"' in said
    with Game.open(campaign) as game:
        assert ("mates", "Flint", "Rue") in facts(game)
        game.say("/undo")
        assert not facts(game)


def test_a_file_without_facts_is_refused(tmp_path, capsys):
    assert imported(tmp_path, "Buy milk and post the letters.")[1]
    assert "no family facts" in capsys.readouterr().err


def test_pronouns_and_nicknames_carry_across_turns(start):
    lines = "We met a scruffy old doe down by the ford, name of Pipkin", "Everyone calls her Pips for short"
    game = start(*lines, "Pips got together with Ash in the end", "They ended up with Rue and Moss", mode="family").game
    assert {("parent", "Pipkin", "Rue"), ("parent", "Ash", "Moss"), ("doe", "Pipkin")} <= facts(game)
    assert ("rabbit", "Pips") not in facts(game)


def test_a_slip_of_the_tongue_is_put_right(start):
    game = start(
        *FOUNDERS, "Clover had two more by Ash, Rue and Moss", "sorry, Fern's, not Clover's", mode="family"
    ).game
    assert game.say("Who is Rue's mother?").answer["rabbits"] == ["Fern"]
    assert game.say("Who is Pip's mother?").answer["rabbits"] == ["Clover"]


@pytest.mark.parametrize(("key", "mother"), [("y", "Fern"), ("1", "Fern"), ("n", "Clover"), ("Who is Pip?", "Clover")])
def test_what_clashes_with_the_records_waits_for_a_key(start, key, mother):
    game = start(*FOUNDERS, mode="family").game
    asked = " ".join(game.say(CLASH).text.split())
    assert CLASH in asked
    assert "already Clover" in asked
    for _ in range(2):
        game.say(key)
    assert game.say("Who is Hazel's mother?").answer["rabbits"] == [mother]


def test_a_doubt_can_be_mended_after_a_restart(start):
    session = start(*FOUNDERS, CLASH, mode="family")
    session.game.close()
    with Game.open(session.path) as game:
        assert "as it should be" in game.say("m").text
        game.say("Fern is Clover's sister")
        assert game.say("Who is Hazel's aunt?").answer["rabbits"] == ["Fern"]


@pytest.mark.parametrize(("key", "mate"), [("yes", "Bramble"), ("new", "Bramle")])
def test_a_likely_typo_is_asked_about(start, key, mate):
    game = start(*FOUNDERS, mode="family").game
    assert "a slip for Bramble?" in " ".join(game.say("Bramle and Fern are mates").text.split())
    assert ("rabbit", "Bramle") not in facts(game)
    game.say(key)
    assert ("mates", mate, "Fern") in facts(game)


@pytest.mark.parametrize(
    "line",
    [
        "Fern and Pip had a daughter and named her Clover, after her grandmother",
        "Fern had one kit by Pip that spring, a little doe called Clover in memory of his mother",
    ],
)
def test_a_kit_named_for_a_relative_is_a_new_rabbit(start, line):
    warren = start(*FOUNDERS, line, mode="family").game.engine.world.kin
    elder, kit = warren.named("Clover")
    assert elder in warren.ancestors(kit)


@pytest.mark.parametrize(
    "line",
    [
        "Bramble is the Chief Rabbit of Efrafa",
        "Everyone thought that the stoat had killed Fern, but she turned up at dawn",
        "Fern has always been like a mother to Pip",
        "If Fern and Pip have kits there will be trouble",
    ],
)
def test_what_only_looks_like_a_fact_is_not_recorded_nor_called_known(start, line):
    game = start(*FOUNDERS, mode="family").game
    before = facts(game)
    assert "already so" not in game.say(line).text
    assert facts(game) == before


def test_ordinary_play_and_plain_kinship_do_not_run_the_model(start, listeners):
    session = start("/new Wick doe strong=+1 swift=+2 steady=0 shrewd=-1 move=squirmy", mode="solo")
    reads = listeners.notes.read.cache_info()
    session.say("I sniff the air", "I creep along the hedge, dead quiet", "We had a look at the barn")
    session.say("I think of my mother", "Fern and Ash had a litter: Rue and Moss", "Rue's mate snores all night")
    assert ("parent", "Ash", "Moss") in facts(session.game)
    assert listeners.notes.read.cache_info() == reads


@settings(max_examples=30)
@given(st.text("ab Z.'’s,-*#\n[](é", max_size=400))
def test_any_text_is_cut_into_sentences_that_the_model_can_take(text):
    for sentence in (each for paragraph in paragraphs(text) for each in sentences_in(paragraph)):
        assert 0 < len(sentence_of(sentence, Warren()).words) <= 60


@pytest.mark.parametrize(
    "line",
    [
        "The seer has foretold that Pip and Hazel will die before the thaw",
        "There is gossip going round the burrows that Fern is really Clover's daughter",
    ],
)
def test_hearsay_changes_no_parent_and_kills_nobody(start, line):
    game = start(*FOUNDERS, mode="family").game
    before = facts(game)
    game.say(line)
    assert {fact for fact in facts(game) - before if fact[0] in ("dead", "parent")} == set()


@pytest.mark.parametrize(
    ("line", "fact"),
    [
        ("Our warren was founded by a buck called Rook and a doe called Ivy", ("doe", "Ivy")),
        ("Our warren, Sandleford, was dug by Rook and his mate Ivy", ("mates", "Ivy", "Rook")),
        ("Pip courted Fern and they became mates", ("mates", "Fern", "Pip")),
        ("A wandering buck, Rook, turned up at the warren", ("buck", "Rook")),
        ("The stoat came back and killed Pip", ("dead", "Pip")),
        ("The stoat struck again, killing Pip", ("dead", "Pip")),
        ("Fern had a kit by Pip, a daughter called Ivy", ("parent", "Pip", "Ivy")),
        ("Fern had a daughter, Ivy, but we don't know by whom", ("parent", "Fern", "Ivy")),
        ("Fern had a litter and Pip is the father: Ivy and Rue", ("parent", "Pip", "Rue")),
        ("When they grew up, Pip and Fern became mates", ("mates", "Fern", "Pip")),
        ("Who else? Oh yes, Fern had a daughter called Violet", ("parent", "Fern", "Violet")),
        ("Fern had a son called Oak. I think that's everyone?", ("parent", "Fern", "Oak")),
        ("Born to Fern and Pip: Ivy, Rue", ("parent", "Pip", "Rue")),
        ("With Pip, Fern had Ivy and Rue", ("parent", "Pip", "Rue")),
        ("A second litter followed for Fern and Pip: Ivy and Rue", ("parent", "Fern", "Ivy")),
        ("Hazel is the only doe of the litter", ("buck", "Pip")),
        ("Hazel got sick and died", ("dead", "Hazel")),
        ("Pip and Hazel fought, and Pip killed him", ("dead", "Hazel")),
        ("A buck named Comfrey asked to join and was let in", ("buck", "Comfrey")),
    ],
)
def test_a_fact_is_found_amid_story_before_play(start, line, fact):
    assert fact in facts(start(*FOUNDERS, line).game)


@pytest.mark.parametrize(
    ("line", "victim"),
    [
        ("Pip and Hazel quarrelled and Hazel killed him", "Pip"),
        ("Hazel went for Pip, and Pip killed him", "Hazel"),
        ("Hazel insulted Fern, so she killed him", "Hazel"),
        ("Fern insulted Bramble, so she killed him", "Bramble"),
        ("Pip was cornered by Hazel, so Pip killed him", "Hazel"),
    ],
)
def test_one_killing_has_one_victim_and_no_bystander(start, line, victim):
    assert {fact[1] for fact in facts(start(*FOUNDERS, line).game) if fact[0] == "dead"} == {victim}


@pytest.mark.parametrize(
    ("lines", "told", "untold"),
    [
        (["Fern and Pip had their litter at last!", "Rue (f), Oak (m)"], ("parent", "Pip", "Oak"), ("doe", "Oak")),
        (["Fern had kits by Pip", "A buck called Oak joined us"], ("buck", "Oak"), ("parent", "Fern", "Oak")),
        (
            ["Hazel slipped on the ice", "The others now call him Skid", "Skid is dead"],
            ("dead", "Hazel"),
            ("rabbit", "Skid"),
        ),
        (["I am Fern, and this is my diary", "My mother is Ivy"], ("parent", "Ivy", "Fern"), ("rabbit", "I")),
        (["Clover has another kit, Rue. She is Pip's half-sister"], ("doe", "Rue"), ("doe", "Pip")),
        (["Rook and Fern are mates now, and by spring she was expecting"], ("mates", "Fern", "Rook"), ("doe", "Rook")),
        (["Rook and Ivy crossed the road, and then she was killed"], ("buck", "Bramble"), ("dead", "Rook")),
        (["[20:15] Kez: Fern and Mr Tumble got together!!"], ("mates", "Fern", "Mr Tumble"), ("rabbit", "Kez")),
        (["Fern and Pip had a son, Bramble II, in the spring"], ("parent", "Fern", "Bramble II"), ("rabbit", "Ii")),
        (
            ["Oak (buck, grey) + Rue (doe)", "Mother Fern, father Pip"],
            ("parent", "Fern", "Rue"),
            ("parent", "Fern", "Pip"),
        ),
        (["Players: Noah, Fran.", "Fran rolled up a buck, Oak"], ("buck", "Oak"), ("rabbit", "Fran")),
        (["Oak's mother is Fern and his father is um Dock no Rook"], ("parent", "Rook", "Oak"), ("rabbit", "Dock")),
        (["Fern and Pip had Oak, Ivy and Rue (boy, girl, boy)"], ("buck", "Rue"), ("buck", "Ivy")),
        (["Rook is a buck", "Next is Ivy, a doe"], ("doe", "Ivy"), ("parent", "Rook", "Ivy")),
        (["Hazel is a buck", "Has two kits, Rue and Moss"], ("parent", "Hazel", "Moss"), ("parent", "Clover", "Moss")),
        (["Hazel is the girl of the litter"], ("buck", "Pip"), ("doe", "Pip")),
        (["Fern and Rook had twins: Oak ♂ and Ivy ♀"], ("doe", "Ivy"), ("doe", "Oak")),
        (["Fern and Rook had Oak and Ivy. A buck and a doe."], ("doe", "Ivy"), ("buck", "Ivy")),
        (["Oak is a buck and so is Ivy. No, wait. Ivy is a doe, of course."], ("doe", "Ivy"), ("buck", "Ivy")),
        (["Fern's mate is Rock", "*Rook, typo"], ("mates", "Fern", "Rook"), ("rabbit", "Rock")),
        (["Pip got flattened by a van?! in broad daylight"], ("dead", "Pip"), ("dead", "Hazel")),
        (["And Fern and Rook? Mates. At last."], ("mates", "Fern", "Rook"), ("rabbit", "Mates")),
        (["Pip has a mate now. She is called Ivy."], ("mates", "Ivy", "Pip"), ("doe", "Pip")),
        (["Sure, Fern and Rook are mates"], ("mates", "Fern", "Rook"), ("rabbit", "Sure")),
        (["Out of Northam came Rook and his mate Ivy"], ("mates", "Ivy", "Rook"), ("rabbit", "Northam")),
        (["Hazel is Rook's mate. She is the stepmother of Oak and Ivy."], ("rabbit", "Oak"), ("doe", "Ivy")),
        (["Pip had a daughter with a doe named Ivy", "Her name is Rue"], ("parent", "Ivy", "Rue"), ("doe", "Pip")),
        (["Sergeant Bramble died"], ("dead", "Bramble"), ("rabbit", "Sergeant Bramble")),
        (["Rook the Bold is a buck", "Rook died"], ("dead", "Rook the Bold"), ("rabbit", "Rook")),
        (
            ["That spring we met Major Rook and all his bullies", "In the end Pip killed the Major"],
            ("dead", "Rook"),
            ("rabbit", "Major"),
        ),
        (
            ["Fern has settled down with Rookery (we all call him Rook)", "Rook died"],
            ("dead", "Rookery"),
            ("rabbit", "Rook"),
        ),
        (
            ["Pip took Fern as his mate, and Rook took Ivy as his", "The first couple had a son, Oak"],
            ("parent", "Fern", "Oak"),
            ("parent", "Ivy", "Oak"),
        ),
    ],
)
def test_a_sentence_is_read_in_the_light_of_those_before(start, lines, told, untold):
    found = facts(start(*FOUNDERS, *lines, mode="family").game)
    assert told in found
    assert untold not in found


def test_little_with_a_capital_marks_a_new_kit(start):
    lines = "Rook is a buck", "Rook died", "Fern and Pip have three kits: Little Rook, Reed and Ivy"
    warren = start(*FOUNDERS, *lines).game.engine.world.kin
    assert not warren.parents(warren.named("Rook")[0])
    assert len(warren.children(warren.named("Fern")[0])) == 3


def test_of_a_couple_who_are_expecting_it_is_the_doe(start):
    warren = start(*FOUNDERS, "Fern and Bramble are expecting kits", mode="family").game.engine.world.kin
    assert [warren.name(each.doe) for each in warren.pregnancies()] == ["Fern"]
    assert not any(warren.rabbit(one).kit for name in ("Fern", "Bramble") for one in warren.named(name))


@pytest.mark.parametrize(("mode", "refused"), [("table", False), ("family", True)])
def test_kin_whom_the_records_lack_are_asked_for_only_in_family_mode(start, mode, refused):
    assert ("Use a name" in start(*FOUNDERS, mode=mode).game.say("Fern's mother is dead.").text) == refused


@pytest.mark.parametrize(
    ("lines", "rabbits"),
    [
        (["Tell me about Hazel", "all his siblings, any litter"], ["Pip"]),
        (["How many kits does Fern have?", "which of those are does?"], []),
        (["Fern and Pip are mates", "Who have Fern's mates been?"], ["Pip"]),
        (["Pip died", "I need a list of the dead for my notes"], ["Pip"]),
    ],
)
def test_a_loosely_worded_question_is_not_answered_of_other_rabbits(start, lines, rabbits):
    game = start(*FOUNDERS, "Hazel is a buck", *lines[:-1], mode="family").game
    assert game.say(lines[-1]).answer.get("rabbits", []) == rabbits


@pytest.mark.parametrize(
    ("question", "key", "answer"),
    [
        ("Who are Chief Bramble's kits?", "rabbits", ["Hazel", "Pip"]),
        ("Okay, Pip, who's his mum?", "rabbits", ["Clover"]),
        ("so what would Hazel even be to Clover then", "kin", ["son"]),
        ("Tally of kits for Clover?", "count", 2),
        ("Is Fern blood to Pip?", "yes", False),
        ("Confirm Pip is dead", "yes", False),
        ("pip's dead isn't he", "yes", False),
    ],
)
def test_a_question_in_strange_words_is_answered_and_records_nothing(start, question, key, answer):
    reply = start(*FOUNDERS, "Hazel is a buck", "Who is Pip's father?", mode="family").game.say(question)
    assert (reply.answer[key], list(reply.events)) == (answer, [])


def test_a_guess_at_a_question_is_shown_and_passes_over_no_word_that_matters(start):
    game = start(*FOUNDERS, mode="family").game
    assert 'Taking that as "How many kits does Clover have?"' in game.say("Tally of kits for Clover?").text
    assert not game.say("Tally of stolen kits for Clover?").answer


def test_a_detail_is_told_as_such_while_a_question_waits(start):
    lines = "Fern had a kit, also called Clover", "Clover fostered Rue", "Bramble is Rue's stepfather"
    game = start(*FOUNDERS, *lines, mode="family").game
    assert game.say("Who is Rue's stepfather?").answer["rabbits"] == ["Bramble"]
    assert ("parent", "Bramble", "Rue") not in facts(game)


def test_a_file_may_mix_prose_with_a_table_an_outline_and_entries(tmp_path):
    table = "| Name | Sex | Dam |\n|---|---|---|\n| Burr | M | Clover |\n| Fern | F | Clover |"
    outline = "- Rowan + Dock\n  - Ivy (f)\n  - Oak (m)"
    prose = "We began in the spring of last year.\n\nFern had a son, Pip, by Ash.\n\nThe fox got Burr that same night."
    entry = "## Marigold\n\nDoe. Daughter of Fern and Ash.\n\n### Family\n\n**Mate:** Flint"
    campaign, _ = imported(tmp_path, "\n\n".join([prose, table, outline, entry, "That is all that I wrote down."]))
    with Game.open(campaign) as game:
        found = facts(game)
        assert {("parent", "Clover", "Burr"), ("dead", "Burr"), ("parent", "Dock", "Oak")} <= found
        assert {fact[2] for fact in found if fact[:2] == ("parent", "Fern")} == {"Pip", "Marigold"}
        assert ("mates", "Flint", "Marigold") in found
        game.say("/undo")
        assert not facts(game)


@pytest.mark.parametrize("line", ["Our warren was founded by a buck called Rook", "The warren has a chief named Rook"])
def test_a_warren_does_not_take_the_name_of_its_rabbit(start, line):
    session = start(line)
    assert session.game.engine.world.kin.named("Rook")
    assert not [one for one in session.game.engine.world.stage.prep.subjects if one.sort == "warren"]


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        (["That spring Fern bore Hazel a son, called Young Bramble after his grandfather."], {"Young Bramble"}),
        (
            ["Hazel and Fern had two kits at last, Rue and Clover the Younger, who is a doe."],
            {"Rue", "Clover the Younger"},
        ),
        (["Hazel fell in the pond again. He is Splash from now on.", "Splash and Fern are mates now."], set()),
        (["Hazel took to calling himself the Admiral.", "The Admiral and Fern are mates now."], set()),
        (["If Fern ever has a daughter we would like her to be called Ivy."], set()),
        (["anyway fern had bramb's babies, Rue and Ivy"], {"Rue", "Ivy"}),
        (["The ruler of our warren has always been styled Margrave."], set()),
    ],
)
def test_each_rabbit_is_recorded_once_under_a_name_of_its_own(start, lines, names):
    kin = start(*FOUNDERS, *lines, mode="family").game.engine.world.kin
    assert sorted(map(kin.name, kin.everyone())) == sorted({"Bramble", "Clover", "Fern", "Hazel", "Pip", *names})


@pytest.mark.parametrize(
    ("lines", "dead"),
    [
        (["Word on the bank is that Hazel has died of a fever."], []),
        (["Hazel died in the night.", "Correction: it was Pip who died, Hazel is fine."], ["Pip"]),
        (["Hazel died in the night.", "Sorry, I got that wrong. Pip died in the night. Hazel is alive."], ["Pip"]),
    ],
)
def test_only_a_death_that_stands_is_kept(start, lines, dead):
    kin = start(*FOUNDERS, *lines, mode="family").game.engine.world.kin
    assert [kin.name(one) for one in kin.everyone() if not kin.rabbit(one).alive] == dead


def test_a_birth_that_is_told_back_to_front_is_kept_amid_play(start):
    s = start("/new Sorrel doe move=seer", "Flint is a buck. Fern is a doe.")
    assert "Moss is the kit of Fern and Flint" in s.say("By Flint, Fern had Moss").text


def test_whoever_writes_a_line_of_chat_is_no_rabbit(start):
    chat = ["Priya: ok so my doe Fern is mates with Ash", "Priya: 2 kits!! Pip (boy) and Rue (girl)", "Moss: a buck"]
    kin = start(*chat, mode="family").game.engine.world.kin
    assert sorted(map(kin.name, kin.everyone())) == ["Ash", "Fern", "Moss", "Pip", "Rue"]
    assert sorted(map(kin.name, kin.parents(kin.named("Pip")[0]))) == ["Ash", "Fern"]
    assert len([*paragraphs(f"{chat[0]}, as of the end of last week\n{chat[1]}")]) == 2
