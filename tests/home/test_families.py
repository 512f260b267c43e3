from gm_assistant.content.library import library
from tests.playing import flat, of_type

MATED = ("/place home", "/npc Linden", "Linden is a buck", "/mate Linden, 0, 0")


def test_looking_for_a_mate_brings_a_suitor_who_can_be_won_without_being_named(warren):
    w = warren("/place home")
    assert "(buck)" in flat(w.say("are there any young bucks that I could marry?")).partition(",")[0]
    suitor = w.id(of_type(w.say("Sorrel sets out to find herself a sweetheart"), "face_set")[0]["rabbit"])
    assert w.kin.rabbit(suitor).sex == "buck"
    w.say("I tell him that he is very handsome", "a few days pass", "I try him again")
    assert "start a family" in flat(w.say("I ask him to share my burrow"))
    assert w.kin.mates(w.id("Sorrel")) == [suitor]
    assert of_type(w.say('I nudge him. "Would you like kits?"'), "conceived")


def test_a_drawn_sex_gives_way_to_the_players_pronoun_unless_the_tree_has_settled_it(warren):
    w = warren("/place home", "/npc Linden", "Linden is a doe")
    assert "Linden is a buck" in flat(w.say("I court Linden, and bring him clover"))
    w.say("/undo", "Pip is Linden's son")
    assert "Linden is a doe" in flat(w.say("I court Linden, and bring him clover"))


def test_two_does_can_take_in_a_kit_and_hand_on_to_it(warren):
    w = warren("/place home", "/npc Linden", "Linden is a doe", "/mate Linden")
    assert "take in an orphan" in flat(w.say("we want kits"))
    assert of_type(w.say("2"), "conceived")
    assert "past bringing up" in flat(w.say(f"we adopt {w.role('elder')}"))
    assert not w.kin.tied(w.id("Sorrel"), "foster-kit")
    w.say("Linden and I foster a little buck called Burr")
    assert set(w.kin.tied(w.id("Burr"), "foster-parent")) == {w.id("Sorrel"), w.id("Linden")}
    assert "1 Burr, a buck" in flat(w.say("I would like to carry on as my son"))


def test_the_next_generation_is_a_few_lines_from_a_chapters_end(warren):
    w = warren("/place home")
    assert "4 stay at home a while, and look for a mate" in flat(w.say("end the chapter"))
    assert "2 Elm, a " in flat(w.say("3", "Ash, Elm and Oak"))
    assert "You are Elm" in flat(w.say("I'll play Elm", "1"))
    assert w.kin.mother(w.id("Elm")) == w.id("Sorrel") and w.kin.father(w.id("Elm"))


def test_a_chapters_end_offers_the_next_step_towards_a_family(warren):
    w = warren(*MATED, "end the chapter")
    assert "start a family with Linden" in flat(w.say("GM, what are my options now?"))
    assert not w.say("4").waiting
    assert of_type(w.say("end the chapter", "4"), "litter_born")


def test_times_toll_is_told_in_prose_with_its_causes(warren):
    w = warren("/place home", "end the chapter", "I skip my advance")
    assert "no longer open" not in flat(w.say("Let time go by, then close the chapter"))
    elder, chief, sentry = w.role("elder"), w.home["chief"], w.role("sentry")
    w.say("/undo", "/time-goes-by 6 6")
    reply = w.say(f"Poor {elder} slips away in the night, quietly; a fox gets the chief. Not {sentry}, though.")
    assert {one["rabbit"]: one["cause"] for one in of_type(reply, "died")} == {elder: "old age", chief: "the fox"}
    assert of_type(reply, "chapter_closed") and reply.text.endswith("?")


def test_the_warren_tells_of_old_times_from_what_was_done(warren):
    w = warren(
        "/adventure The Badger's Due", "I give up", "/place far field", "/threat fox close", "/bolt rolled 6 and 6"
    )
    assert "left the badger unpaid" in flat(w.say("/place home", "/home")).partition("Remembered:")[2]
    w.say("end the chapter", "3", "Ash, Elm and Oak", "the youngest", "1", "1", "/place home")
    chief = w.home["chief"]
    answers = {
        '"Mother, what became of that badger?"': "I left the badger unpaid.",
        '"Sorrel, what is the best thing you ever did?"': "I outran the fox",
        f"I ask {chief} about my mother": "Sorrel outran the fox",
        '"Mum, how did you and my father fall in love?"': "and I became mates",
        "how come the badger was never paid?": "left the badger unpaid",
    }
    for line, expected in answers.items():
        assert expected in flat(w.say(line))
    assert "unpaid" not in flat(w.say(f'"{chief}, is there a badger about?"'))


def test_a_family_can_be_skipped_to_and_an_heir_chosen_by_its_place(warren):
    w = warren("/place home")
    assert "no kits yet" in flat(w.say("how are my kits doing?"))
    w.say("Two years pass, and Sorrel has raised a family", "Ash, Elm and Oak")
    assert "Elm is a " in flat(w.say("tell me about our kits"))
    assert "You are Oak" in flat(w.say("I die in my sleep", "I'll play her youngest kit"))


def test_an_heir_whom_the_records_lack_is_entered_in_them_but_a_post_is_no_name(warren):
    w = warren("/place home", "I die in my sleep")
    assert "no hermit" in flat(w.say("I will play the hermit"))
    [heir] = of_type(w.say("I will be her son"), "rabbit_added")
    assert w.kin.children(w.id("Sorrel")) == [w.id(heir["rabbit"])]


def test_a_hint_of_love_is_courting_and_friendliness_is_not(warren):
    w = warren("/place home", "/npc Linden", "Linden is a buck")
    lines = {
        '"Will you walk with me at dusk, Linden?"': True,
        "I blush, and try to impress Linden with a dance": True,
        '"You did very well out there."': False,
        '"Come and see this beetle."': False,
    }
    for line, courting in lines.items():
        w.say(line)
        assert bool(w.kin.notes(w.id("Linden"), "courted by")) == courting, line
        w.say("/undo")


def test_a_mate_shares_the_grief_for_a_litter_and_a_kit_is_the_sex_that_it_is_called(warren):
    w = warren(*MATED, "/mate Linden, 1, 1", "/birth-a-litter rolled 2 and 2")
    [kit] = w.kin.children(w.id("Sorrel"))
    for pronoun, sex in (("him", "buck"), ("her", "doe")):
        w.say(f"I will call {pronoun} Ember")
        assert w.kin.rabbit(kit).sex == sex
    reply = flat(w.say("Linden, it was my fault"))
    assert any(line.text.partition(".")[0] in reply for line in library().table("lives.stillborn.shared"))


def test_an_heir_who_is_grown_begins_the_next_chapter_if_this_one_is_spent(warren):
    w = warren("/place home", "/npc Pip", "Pip is Sorrel's son", "I give up", "end the chapter")
    assert of_type(w.say("enough of that, let me play Pip", "1"), "chapter_closed")


def test_a_wish_for_an_end_is_asked_about_and_is_no_epitaph(warren):
    w = warren("/place home")
    assert "play another rabbit?" in flat(w.say("could we roll up a different character"))
    assert "the end of Sorrel?" in flat(w.say("I would like Sorrel to be killed by a fox"))
    assert of_type(w.say("yes"), "died")[0]["cause"] == "the fox" and not w.kin.notes(w.id("Sorrel"), "epitaph")


def test_a_life_can_be_told_in_prose_from_a_birth_to_an_heir(warren):
    w = warren(*MATED, "/mate Linden, 1, 1")
    assert of_type(w.say("The nights draw out, and at last my time has come, rolled 4 and 4"), "litter_born")
    reply = flat(w.say('"Linden, they are so tiny!"'))
    assert any(line.text.partition(".")[0][:12] in reply for line in library().table("lives.newborn.shared"))
    assert "go on as Wren?" in flat(w.say("call the eldest Wren", "I am tired, and it is Wren's turn now"))


def test_a_death_that_is_only_suggested_is_asked_about(warren):
    w = warren("/place home")
    assert not of_type(w.say("So this chapter of my life draws to its close"), "retired")
    assert "the end of Sorrel?" in flat(w.say("/undo", "Everything goes dark, and I am at rest for good"))
