import pytest

from gm_assistant.game.game import Game
from gm_assistant.world.events import FactSet
from gm_assistant.world.stage import Fact, Stage
from tests.playing import Session, a, effects, flat, of_type

LOST = "My sister Teasel went missing in the flood."


@pytest.mark.parametrize(
    ("told", "heard", "asked", "holds"),
    [
        ("I was born under a railway bridge.", "railway bridge", "where was I born?", "You were born under a railway"),
        ("Clover has one white paw.", "white paw", "what does Clover look like?", "one white paw"),
        ("my rabbit's terrified of geese", "Geese", "what is Sorrel scared of?", "geese"),
        ("Our chief is a buck called Flint.", "Flint", "who is in charge?", "Flint"),
        ("let's call this place wet corner", "Wet Corner", "what is this place called?", "Wet Corner"),
        ("The gate is open.", "gate", "/oracle is the gate shut?", "No."),
        ("The gate is not locked.", "gate", "/oracle is the gate locked?", "No."),
        ("There is a tin bath by the wall.", "tin bath", "/oracle is there a bath here?", "Yes."),
    ],
)
def test_what_is_declared_is_taken_up_and_comes_back(solo, told, heard, asked, holds):
    s = solo("/place sunken lane", "/npc Clover")
    assert heard in flat(s.say(told))
    s.reopen()
    reply = s.say(asked)
    assert holds in flat(reply) and not effects(reply)


def test_a_contradiction_is_turned_back_but_a_change_is_not(solo):
    s = solo("/place sunken lane", "The gate is open.")
    assert "Not as things stand. The gate is open." in flat(s.say("The gate is shut."))
    assert s.say("The gate is shut now.", "/oracle is the gate open?").answer == {"yes": False}


@pytest.mark.parametrize(("line", "holds"), [("The fox is harmless.", "the fox"), ("I am invincible.", "earned")])
def test_a_victory_cannot_be_declared(solo, line, holds):
    s = solo("/threat fox near")
    assert holds in flat(s.say(line)) and not any(fact.declared for fact in s.game.engine.world.stage.facts)


def test_lost_kin_become_a_rabbit_and_a_thread_that_leads_to_them(solo):
    s = solo("/place home bank")
    assert "thread" in flat(s.say(LOST)) and "Teasel" in s.say("/threads").text and "Teasel" in s.say("/recap").text
    assert "sister" in s.say("how is Teasel related to Sorrel?").text
    for _ in range(20):
        if lead := s.game.engine.world.stage.threads[0].lead:
            break
        s.say("/place home bank", "/next")
    assert lead in flat(s.say("where is Teasel?"))
    assert "It is Teasel" in flat(s.say(f"/place {lead}")) and "Teasel" not in s.say("/threads").text


def test_a_debt_is_listed_until_it_is_paid_or_dropped(solo):
    s = solo("/npc Clover", "/place high down", "I owe Clover a turnip.")
    assert '"I owe Clover a turnip."' in s.say("what do I owe?").text
    assert "turnip" not in s.say("I have paid my debt to Clover.", "/threads").text
    assert "turnip" not in s.say("/undo", "/threads drop 1", "/threads").text
    assert "number" in s.say("/threads drop 7").text


def test_x_takes_a_declared_facts_words_with_it(solo):
    s = solo(LOST, "/x")
    assert all("Teasel" not in s.say(line).text for line in ("/threads", "/recap", "/tree", "/search flood"))
    assert not any("flood" in fact.text for fact in s.game.engine.world.stage.facts)


@pytest.mark.parametrize(
    ("line", "holds"),
    [
        ("I hum an old tune", "tune"),
        ("I remember the smell of my first nest", "memory|back there"),
        ("qwzx plmk", "no word|nothing of it"),
        ("I am so tired", "tired"),
    ],
)
def test_colour_is_answered_in_kind(solo, line, holds):
    reply = solo().say(line)
    assert any(word in flat(reply) for word in holds.split("|")) and not effects(reply)


@pytest.mark.parametrize(
    ("line", "holds"),
    [
        ("we hold a big party to celebrate", "party"),
        ("I tell Clover a bedtime story", "Clover"),
        ("i turn into a huge dragon", "you are a rabbit"),
        ("this is so unfair!", "undo"),
        ("I am frightened, and my heart is pounding.", "fear"),
    ],
)
def test_a_saying_answers_with_the_company_taking_part(solo, line, holds):
    s = solo("/place high down", "/npc Clover")
    assert holds in flat(s.say(line)) and not s.game.engine.world.stage.facts


def test_there_is_no_time_for_a_small_deed_with_a_hunter_close(solo):
    assert "with the fox so close" in flat(solo("/threat fox close").say("I sing a little song"))


@pytest.mark.parametrize(
    "line", ["I have never once slept soundly in a strange burrow.", "The gate is rotten right through."]
)
def test_a_declaration_is_not_said_back(solo, line):
    reply = flat(solo("/place sunken lane").say(line))
    assert reply and " ".join(line.split()[-3:]) not in reply


def test_kin_who_are_told_of_as_dead_are_not_sought(start):
    s = start(
        "I'm Thistle, a doe with Squirmy. I have been wary since my brother Rue was taken by a stoat.", mode="solo"
    )
    world = s.game.engine.world
    assert not world.kin.rabbit(world.kin.named("Rue")[0]).alive and not world.stage.threads


def test_kin_and_friends_who_are_told_of_are_real(solo):
    s = solo("/place high down")
    assert "Rocket and Jellybean" in flat(
        s.say("i have a big brother called rocket and a baby sister called jellybean")
    )
    assert "Dock" in s.say("My cousin Dock is travelling with me.", "/place chalk pit", "who is with me?").text


@pytest.mark.parametrize(
    "line", ["we have a real rabbit called gus", "no silly not the pond", "that outcast is a friend"]
)
def test_a_remark_is_no_fact_or_thread(solo, line):
    s = solo("/place high down", line)
    assert not s.game.engine.world.stage.threads and not s.game.engine.world.kin.named("Gus")


def test_a_name_may_follow_in_a_sentence_of_its_own(solo):
    s = solo("/place high down", "dont forget my dad! his name is pumpkin")
    assert "Pumpkin" in s.say("who is Sorrel's father?").text


def test_a_word_of_assent_does_not_answer_for_a_long_line(solo):
    assert "Well, then" not in solo("/place high down").say("Good. I am so happy that I could burst.").text


def test_at_a_table_a_declaration_is_passed_over(start):
    assert start(a()).say("The gate is open.").text == ""


@pytest.fixture
def newcomer(tmp_path, listeners, sessions):
    path = tmp_path / "first.warren"
    sessions.append(Session(Game.open(path, new=True, guided=True, seed=1, listeners=listeners), path, listeners))
    return sessions[-1]


def test_a_greeting_gets_a_newcomer_playing(newcomer):
    assert "Describe your rabbit" in newcomer.say("hi", "hello").text
    assert "Character move" in newcomer.say("surprise me").text
    assert "You are bound for" in flat(reply := newcomer.say("")) and not reply.waiting


@pytest.mark.parametrize(
    ("line", "holds"),
    [
        ("look around", "Character move"),
        ("what is this thing?", "Describe your rabbit"),
        ("my bunny is called captain socks and he is brave", "Captain Socks"),
        ("I would like to play a wary old buck. Call him Sedge.", "Sedge, buck."),
        ("It was raining when Hazel, a small brown doe, left home.", "Hazel, doe."),
    ],
)
def test_so_does_any_first_line(newcomer, line, holds):
    assert holds in flat(newcomer.say(line))


def test_an_introduction_does_too_and_keeps_its_backstory(newcomer):
    reply = newcomer.say("Hello! I'm Thistle, a scrappy doe. I grew up in a hutch, and my brother Rue is still in it.")
    assert "Thistle, doe." in reply.text and "thread" in flat(reply) and "1 Hutchwise" in flat(reply)
    assert "hutch" in newcomer.say("1", "where did I grow up?").text and "Rue" in newcomer.say("/threads").text


def test_a_full_store_forgets_the_gms_facts_first():
    stage = FactSet(Fact("mine", True, declared=True)).fold(Stage())
    for number in range(400):
        stage = FactSet(Fact(str(number), True)).fold(stage)
    assert len(stage.facts) == 300 and stage.facts[0].key == "mine"


def test_x_takes_a_new_rabbits_backstory_and_leaves_the_rabbit(start):
    s = start(f"I'm Thistle, a doe with Squirmy. {LOST}", "/x", mode="solo")
    assert "Teasel" not in s.say("/threads").text + s.say("/search flood").text and s.sheet("Thistle")


def test_a_correction_leaves_later_facts_and_answers_as_they_were(solo):
    s = solo("/place sunken lane", "/sneak, rolled 6 and 6", LOST)
    answer = s.say("who built this wall?").text
    s.say("the dice were 5 and 6")
    assert s.say("who built this wall?").text.startswith(answer) and "Teasel" in s.say("/threads").text


@pytest.mark.parametrize("line", ["whats a buck", "What is a buck"])
def test_a_question_is_answered_and_is_nobodys_name(newcomer, line):
    reply = newcomer.say("hi", line)
    assert "male rabbit" in reply.text and "Describe your rabbit" in reply.text and not reply.events


def test_a_description_needs_no_article_and_can_be_taken_back(newcomer):
    assert "Sedge, buck." in newcomer.say("Sedge, buck, big and slow").text
    reply = newcomer.say("actually no, I'm Linnet, a clever doe")
    assert "Linnet, doe." in reply.text and newcomer.sheet("Sedge") is None


def test_whoever_plays_on_past_their_first_move_is_given_one(newcomer):
    assert "Still waiting" in newcomer.say("I'm Sedge, a big buck", "eat some clover").text
    reply = newcomer.say("open the gate")
    assert of_type(reply, "move_taken") and of_type(reply, "arrived")


@pytest.mark.parametrize(
    "line", ["could you change my name to Linnet?", "my name isnt sorrel. my name is linnet", "Call me Linnet, please"]
)
def test_ones_own_rabbit_is_renamed(start, line):
    s = start(a(), line, mode="solo")
    assert s.sheet("Linnet")["panic"] == 0 and s.sheet("Sorrel") is None


@pytest.mark.parametrize("line", ["Call me soft, but I miss home", '"My name is Linnet," I tell the crow'])
def test_talk_of_names_renames_nobody(start, line):
    assert not of_type(start(a(), mode="solo").say(line), "renamed")


@pytest.mark.parametrize(
    ("line", "setting"), [("solo please, set in winter", "deep winter"), ("in the town", "town edge")]
)
def test_a_setting_can_be_asked_for_before_play(start, line, setting):
    reply = flat(start(mode=None).say(line))
    assert f"The setting is {setting}." in reply and "Describe your rabbit" in reply
