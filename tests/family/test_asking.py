import pytest

from gm_assistant.rules.lineage import ChapterBegan


@pytest.mark.parametrize(
    "question",
    [
        "Who is Fern's favourite cousin?",
        "Who are Nettle's tallest kits?",
        "Who died last winter?",
        "Who is Fern's favourite son?",
        "How many of Clover's kits can swim?",
        "Who is Nettle's mother afraid of?",
    ],
)
def test_a_word_not_understood_is_never_dropped(unchanging_oak, question):
    reply = unchanging_oak.hear(question)
    assert (reply.kind, reply.answer) == ("unclear", None)
    assert reply.text.startswith("I didn't follow. The nearest form I know is: ")


def test_an_unreadable_question_about_kin_gets_a_reply_amid_play(unchanging_oak):
    assert unchanging_oak.hear("Who is Fern's favourite cousin?", strict=True).kind == "unclear"


def test_a_stranger_is_named_and_a_near_name_offered(unchanging_oak):
    assert unchanging_oak.hear("Who is Nettla's mother?").answer["rabbits"] == ["Fern"]
    assert unchanging_oak.hear("Who is Pansy's mother?").text == "I know no rabbit called Pansy. Did you mean Tansy?"


@pytest.mark.parametrize(
    ("question", "kin"),
    [
        ("How is Nettle related to Yarrow?", ["double first cousin", "mate"]),
        ("How is Acorn related to Bluebell?", ["brother", "quadruple second cousin"]),
        ("How is Flint related to Nettle?", ["son-in-law"]),
        ("How is Comfrey related to Yarrow?", ["brother-in-law"]),
        ("How is Flint related to Daisy?", ["first cousin's mate"]),
        ("How is Dock related to Comfrey?", []),
    ],
)
def test_every_tie_is_given_closest_first(unchanging_oak, question, kin):
    assert unchanging_oak.hear(question).answer["kin"] == kin


@pytest.mark.parametrize(
    ("question", "rabbits"),
    [
        ("Who is Clover's eldest kit?", "Burr Fern Sedge"),
        ("Who is Poppy's older brother?", "Burr Sedge"),
        ("Who had kits with both Clover and Sorrel?", "Hazel"),
        ("Who are Burr's brothers other than Sedge?", "Teasel"),
        ("Who are Fern's siblings from other litters?", "Poppy Tansy Teasel Violet"),
        ("What kits came from Nettle and Yarrow?", "Acorn Bluebell"),
        ("Who was killed by a predator?", "Quince Sedge Teasel Willow"),
        ("Who are the orphans?", "Ash Rowan Thistle"),
        ("Who is the most prolific doe?", "Clover"),
    ],
)
def test_lists(unchanging_oak, question, rabbits):
    assert sorted(unchanging_oak.hear(question).answer["rabbits"]) == rabbits.split()


def test_what_the_records_cannot_show_is_not_guessed(oak):
    oak.say("Rowan had a kit, Pip")
    for question in ("Is Pip a doe?", "Is Fern older than Ash?", "Is Juniper's father alive?"):
        assert oak.hear(question).answer["yes"] is None
    assert oak.hear("Who is the oldest rabbit?").kind == "refused"


def test_the_most_inbred_comes_with_its_figure(unchanging_oak):
    answer = unchanging_oak.hear("Who is the most inbred?").answer
    assert (answer["rabbits"], answer["inbreeding"]) == (["Acorn", "Bluebell"], 0.125)


def test_when_every_mate_is_kin_the_least_related_are_offered(keeper):
    keeper.say("Hazel and Clover had a son, Burr, and a daughter, Fern", "Hazel is a buck")
    reply = keeper.say("Who could Fern safely mate with?")
    assert reply.answer["rabbits"] == []
    assert "Burr at F = 0.25" in reply.text


def test_pronouns_follow_the_speaker_and_the_last_line(oak):
    assert oak.hear("Who is my mother?", speaker=oak.id("Nettle")).answer["rabbits"] == ["Fern"]
    oak.say("Who is Daisy's mother?")
    assert oak.who("Who are her littermates?") == ["Vetch", "Yarrow"]


def test_a_rabbits_story(unchanging_oak):
    assert unchanging_oak.hear("Tell me about Quince").text == (
        "Quince was a buck, born to Bluebell and Flint. Littermates: Pebble and Catkin. He was killed by the owl."
    )


@pytest.mark.parametrize(
    ("question", "rabbits"),
    [
        ("who was alive in chapter 2?", "Ash Dock Fern Rue"),
        ("Who was alive at the end of chapter 2?", "Dock Fern Rue"),
        ("In chapter 1, who died?", "Pip"),
        ("Who was born in chapter 3?", "Ivy"),
        ("Who joined in the second chapter?", "Dock"),
        ("Who was Fern's mate in chapter 1?", "Ash"),
        ("Who was Fern's mate in chapter 3?", "Dock"),
        ("Who was Fern's first mate?", "Ash"),
    ],
)
def test_the_past(keeper, question, rabbits):
    keeper.say("Fern, a doe, mated with Ash and had Pip and Rue")
    keeper.warren.apply(ChapterBegan(2))
    keeper.say("Ash was killed by the fox", "A buck named Dock joined the warren", "Fern took Dock as her mate")
    keeper.warren.apply(ChapterBegan(3))
    keeper.say("Fern and Dock had a kit, Ivy", "Pip died in chapter 1")
    assert keeper.who(question) == rabbits.split()
