import json
import re

import pytest

from benchmarks.adventures import Tally, play, play_unknowing
from gm_assistant.content.adventure_check import faults_in
from gm_assistant.content.library import library, our_library
from gm_assistant.gm.adventures.own_goals import PATTERNS, PLACES, SEARCH
from gm_assistant.terminal.cli import main
from gm_assistant.world import folk, residents
from tests.playing import cast_as, flat, of_type, rolls, stage

ALARMS = "Three False Alarms"
SHELF = our_library().adventures
HIT, MISS = ", rolled 6 and 6", ", rolled 1 and 1"
WELL = """
adventure:
  title: The Dry Well
  setting: downland farm
  shape: errand
  small: true
  aim: the well
  about: There is a kit down the well.
  cast: [{id: nurse, role: nurse}]
  truths: [{id: fell, text: It fell.}]
  things: [{name: well, at: home, look: The well is deep.}]
  clues:
    - id: squeak
      fact: Something is down the well.
      sources: [{look: well, text: It squeaks.}, {ask: nurse, text: I heard it squeak.}]
  beats:
    - id: top
      at: home
      text: "{nurse} has counted one short, by the well."
      task: Find the kit.
      ways:
        - {id: fish, do: lower a bramble, needs: [squeak], text: Up it comes., to: out}
  endings:
    - {id: out, result: won, deed: "{hero} fished a kit out.", food: 1}
    - {id: abandoned, result: lost, deed: "{hero} gave up."}
"""


@pytest.fixture
def alarms(solo, monkeypatch):
    monkeypatch.setenv("GM_ASSISTANT_ADVENTURES", ALARMS)
    return solo


def to_the_field(s):
    s.say("look at the roof", f"ask {cast_as(s, 'yearling')} what happened", "look at the nest")
    s.say(f"I get between them{HIT}", "go on")
    assert stage(s).place_name == "the far field"


def to_the_turn(s):
    to_the_field(s)
    s.say("x trough", "x clover", f"I track the doe{HIT}", "go on", "x ring", "I work back from the ring")
    s.say(f"I squeeze into the pipe{HIT}")
    assert stage(s).quest.beat == "stoat"


def test_all_our_adventures_are_sound_wherever_they_are_told():
    fitted = (*zip(PLACES, ("the far field", "the barley", "the farmyard"), strict=True), ("THE GOAL", "sing"))
    for heading in SHELF.headings:
        swaps = fitted if heading.title in PATTERNS else ()
        for setting in ("downland farm",) if swaps else heading.settings:
            assert faults_in(SHELF.adventure(heading.title, setting, swaps), our_library()) == [], heading.title


def test_no_adventure_brings_a_hunter_of_the_open_air_underground():
    content, brought = our_library(), []
    for heading in (one for one in SHELF.headings if one.title not in PATTERNS):
        for setting in heading.settings:
            under = {place.name for place in content.setting(setting).places if "under" in place.tags}
            for beat in SHELF.adventure(heading.title, setting, ()).beats:
                brought += [one.threat for one in beat.outcomes if one.threat and (one.go or beat.at) in under]
    assert brought and [name for name in brought if "under" not in "|".join(content.threats[name].fits)] == []


def test_each_long_trouble_has_its_signs_at_real_places_and_an_adventure_with_several_endings():
    for setting in our_library().settings.values():
        trouble = our_library().troubles[setting.name]
        assert all(setting.place(place) for step in trouble.steps for place in step.signs)
        (facing,) = (one for one in SHELF.suited_to(setting.name) if one.faces == trouble.name)
        assert sum(bool(ending.settles) for ending in SHELF.adventure(facing.title).endings) >= 3


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("at: home, look", "at: the moon, look", "thing well: there is no place called the moon"),
        ("{nurse} has", "{nanny} has", "beat top: there is no blank called {nanny}"),
        ("{ask: nurse", "{ask: cook", "clue squeak: there is no one of the cast called cook"),
        ("{look: well, text: It squeaks.}, ", "", "clue squeak is needed, and has only one source"),
        ("needs: [squeak]", "needs: [squeak, out]", "way fish is unreachable"),
        ("needs: [squeak]", "needs: [not squeak]", "beat top is a dead end with fell and squeak"),
        ("  small: true\n", "", "no beat is the turn"),
        ("  small: true\n", "", "there is no closing choice"),
        ("id: abandoned", "id: left", "there is no ending called abandoned"),
        (", by the well", "", "thing well holds a clue, and no text mentions it"),
        ("  endings:", "  chosen_by: {dive: [in I go]}\n  endings:", "chosen_by: there is no way called dive"),
        ("task: Find", "tusk: Find", "line 20"),
    ],
)
def test_the_checker_names_each_fault(tmp_path, capsys, old, new, fault):
    (tmp_path / "well.yaml").write_text(WELL.replace(old, new))
    assert main(["check", str(tmp_path / "well.yaml")]) == 1
    assert fault in capsys.readouterr().out


def test_a_users_file_is_checked_and_played_and_a_broken_one_is_left_out(content, solo, capsys):
    (content / "well.yaml").write_text(WELL)
    (content / "bad.yaml").write_text(WELL.replace("Dry", "Wet").replace("to: out", "to: nowhere"))
    assert main(["check", str(content / "well.yaml")]) == 0
    assert "there is no beat or ending called nowhere" in library().mistakes[0]
    s = solo("/adventure the dry well")
    food = stage(s).home.food
    assert "It squeaks" in flat(s.say("look at the well"))
    assert "Up it comes" in flat(s.say("I lower a long bramble down to it"))
    assert (stage(s).quest, stage(s).errand.phase, stage(s).home.food) == (None, "home", food + 1)


def test_a_users_cast_may_have_their_talk_written_under_them(content, solo):
    talk = "talk: [{about: [why, bucket], text: The bucket rotted.}], after: [{about: [bucket], text: I want a lid.}]"
    (content / "well.yaml").write_text(WELL.replace("role: nurse}", f"role: nurse, {talk}}}"))
    s = solo("/adventure the dry well")
    nurse = cast_as(s, "nurse")
    assert "rotted" not in flat(s.say(f"{nurse}, why is grass green?"))
    assert "rotted" in flat(s.say(f"ask {nurse} about the bucket"))
    s.say("/adventure abandon")
    assert "a lid" in flat(s.say(f"ask {nurse} about the bucket"))


@pytest.mark.parametrize(("truth", "way"), [("by-chief", "own-up"), ("by-sentry", "false-trail")])
def test_the_bot_finishes_with_no_secret_shown_early(listeners, truth, way):
    play(SHELF.adventure(ALARMS), truth, way, listeners, tally := Tally())
    assert tally.faults == [] and (ALARMS, truth, way) in tally.taken


def test_the_cast_are_the_warrens_own_and_give_what_they_know_once(alarms):
    s = alarms()
    sentry, exile = cast_as(s, "sentry"), cast_as(s, "exile")
    assert sentry in s.say("/look").text and exile not in s.say("/tree").text
    assert "far field" in flat(s.say(f'"{sentry}, did you hear anything last night?"'))
    assert s.say("/adventure").answer["known"] == ["The stamps come from outside, from the direction of the far field."]
    assert "keeping something back" not in flat(s.say(f"ask {sentry} about the alarms"))


def test_the_truth_reaches_no_public_event_and_is_not_left_to_the_oracle(alarms, tmp_path):
    s = alarms()
    guess = s.say(f"did {cast_as(s, 'sentry')} stamp the alarm?")
    assert not of_type(guess, "oracle_answered")
    s.say(f"/export {tmp_path / 'log.jsonl'}")
    assert stage(s).quest.truth not in (tmp_path / "log.jsonl").read_text() + json.dumps(guess.events)


def test_an_unrelated_roll_does_not_advance_it_and_a_miss_fails_forward(alarms):
    s = alarms()
    to_the_field(s)
    s.say("x trough", "x clover", f"I dig a scrape to sleep in{HIT}")
    assert stage(s).quest.beat == "field"
    missed = s.say(f"I go after her along the trail{MISS}")
    assert len(rolls(missed)) == len(of_type(missed, "gm_move")) == 1 and stage(s).quest.beat == "dry-trail"
    s.say("the dice were 6 and 6")
    assert stage(s).quest.beat == "dry-trail" and "heard" not in stage(s).quest.marks


def test_pointers_grow_plainer(alarms):
    s = alarms()
    hints = [flat(s.say("what now?")) for _ in range(4)]
    assert 'Try "' not in hints[0] and 'Try "' in hints[-1]
    s.say(hints[-1].rpartition('Try "')[2].rstrip('".'))
    assert s.say("/adventure").answer["known"]


def test_dawdling_loses_it_and_the_story_goes_on(alarms):
    s = alarms()
    to_the_turn(s)
    yearling = cast_as(s, "yearling")
    for hour in ("dawn", "dusk") * 3:
        last = s.say(f"I wait until {hour}")
    assert stage(s).errand.phase == "lost" and [one["rabbit"] for one in of_type(last, "died")] == [yearling]
    s.say("/undo", "/gentle on")
    assert not of_type(s.say("I wait until dusk"), "died") and stage(s).errand.phase == "lost"


def test_it_can_be_given_up_and_survives_a_restart(alarms):
    s = alarms()
    to_the_field(s)
    quest = stage(s).quest
    s.reopen()
    assert stage(s).quest == quest
    assert "the holes are shut" in flat(s.say("I give up and go home"))
    assert (stage(s).quest, stage(s).errand.phase, stage(s).at_home) == (None, "lost", True)


def test_avoiding_its_topic_sets_it_aside(alarms):
    s = alarms()
    assert "stoat" not in flat(s.say("/avoid stoats", "what now?")).lower() and stage(s).quest is None


def test_a_goal_of_ones_own_shows_its_progress(alarms):
    s = alarms("I want to find my brother")
    assert "1 of 8" in flat(s.say("1")) and stage(s).quest.title == SEARCH
    brother = cast_as(s, "sought")
    assert brother in s.say("Who are Sorrel's siblings?").text
    assert "2 of 8" in flat(s.say("search the old bed"))
    assert "reach the top of your hill" in flat(s.say("my goal is to reach the top of my hill instead"))


@pytest.mark.parametrize(
    ("wish", "pattern", "deed"),
    [
        ("Sorrel means to be rid of the owl that took her father", "A Foe", "the owl that took her father"),
        ("One thing: I have always longed to see the mountains", "A Journey", "the vow to see the mountains"),
        ("What I really want is to start a warren of my own", "A Founding", "a warren of her own"),
        ("I want to be the fastest rabbit who ever lived", "A Goal", "the vow to be the fastest"),
    ],
)
def test_a_wish_as_large_as_a_chapter_is_fitted_to_its_pattern(alarms, wish, pattern, deed):
    s = alarms(wish, "1")
    assert stage(s).quest.title == pattern and deed in flat(s.say("/recap"))


def test_a_goal_to_bring_somebody_home_goes_to_where_they_are(alarms):
    s = alarms("/adventure abandon", "/place barley", "A stranger called Linden is here", "/place home")
    s.say("my goal is to fetch Linden back, because it is cold")
    assert cast_as(s, "sought") == "Linden" and ("LAST PLACE", "the barley") in stage(s).quest.swaps


def test_a_goal_that_lies_between_neighbours_is_a_thread_and_an_adventure_left_to_others_is_not_drawn_again(alarms):
    s = alarms()
    assert "needs no journey" in flat(s.say("my goal is to impress the chief")) and stage(s).quest.title == ALARMS
    s.say("/goal fetch a carrot from the garden")
    assert ALARMS in stage(s).saga.played and ("PRIZE", "carrot") in stage(s).quest.swaps
    assert "found others" in flat(s.say("what became of the false alarms?"))


def test_a_goal_that_was_let_go_can_be_taken_up_again(alarms):
    s = alarms("/goal avenge my mother", "/adventure abandon")
    assert "Sorrel still means to avenge her mother." in flat(s.say("/threads"))
    assert "avenge your mother" in flat(s.say("I return to my old vow")) and not stage(s).threads


def test_the_long_trouble_moves_with_the_chapters_shows_in_the_world_and_can_be_taken_on(alarms):
    s = alarms("/advance Seer", "/chapter end", "1")
    assert "the pegs (1 of 6)" in s.say("/threads").answer["loose_ends"]
    assert stage(s).errand.aim != "the false alarms"
    assert "row of pegs" in s.say("/place high down", "/look").answer["things"]
    s.say("I want to deal with the pegs", "1")
    assert stage(s).quest.title == "Where the Pegs Go"


def test_whoever_is_turned_to_by_their_post_answers(alarms):
    s = alarms()
    chief = s.game.engine.world.kin.name(folk.holder_of(s.game.engine.world.kin, "chief"))
    s.say(f"talk to {cast_as(s, 'yearling')}")
    assert f"says {chief}" in flat(s.say('I hop over to our chief and say "It is a cold night."'))


def test_the_oracle_answers_what_only_touches_on_the_matter(alarms):
    assert of_type(alarms().say("Is there enough dry bedding under the roof for a nap?"), "oracle_answered")


def test_what_i_have_got_is_what_i_carry(alarms):
    assert "bedding" in flat(alarms().say("take some bedding", "what have I got?"))


@pytest.mark.parametrize("line", ["I go home", "I run for the playing field, rolled 6 and 6"])
def test_a_rabbit_who_is_shut_in_goes_nowhere(solo, monkeypatch, line):
    monkeypatch.setenv("GM_ASSISTANT_ADVENTURES", "The Long Way Home")
    s = solo("/setting town edge")
    assert "there is the wire" in flat(s.say(line)) and stage(s).place_name == "the back gardens"


def begun(solo, monkeypatch, title, *lines):
    monkeypatch.setenv("GM_ASSISTANT_ADVENTURES", title)
    return solo(*lines)


def test_one_who_does_not_know_the_answers_gets_through_in_an_evening(listeners):
    play_unknowing(SHELF.adventure("The Low Runs"), listeners, tally := Tally())
    assert tally.faults == [] and 25 <= tally.turns[0] <= 60


def test_birds_of_the_day_are_met_by_day():
    birds = {"magpie", "jackdaw", "pigeon", "robin", "heron", "dipper", "crossbill", "lapwing"}
    hours = {
        (adventure.title, one.animal): next(b for b in adventure.beats if b.at == one.at or one.id in b.cast).hour
        for adventure in (SHELF.adventure(heading.title) for heading in SHELF.headings)
        for one in adventure.cast
        if one.animal in birds
    }
    assert len(hours) >= len(birds) and {key: hour for key, hour in hours.items() if hour in (None, "night")} == {}


def test_a_scene_comes_at_its_own_hour_however_long_the_way_was(alarms):
    s = alarms("I wait until dusk")
    to_the_field(s)
    assert stage(s).time == "day"


def test_setting_the_scene_by_hand_runs_no_clock(solo, monkeypatch):
    s = begun(solo, monkeypatch, "The Low Runs", *["/place far field", "/place home"] * 4)
    assert (stage(s).quest.beat, stage(s).quest.ticks) == ("wet-feet", 0)


def test_a_miss_brings_no_stray_threat_into_the_warren(alarms):
    s = alarms()
    for _ in range(6):
        s.say(f"I listen hard{MISS}", "/panic 0")
        assert stage(s).threats == ()


def test_asking_after_one_of_its_things_is_looking_at_it(solo, monkeypatch):
    s = begun(solo, monkeypatch, "The Low Runs")
    assert "duckweed" in flat(s.say("Where is the rising water coming from?"))


def test_a_way_can_be_weighed_or_spoken_of_without_being_tried(alarms):
    s = alarms()
    s.say("look at the roof", f"ask {cast_as(s, 'yearling')} what happened", "look at the nest")
    weighed = s.say("Could I get between them?")
    assert "That is Resist Panic" in flat(weighed) and not of_type(weighed, "oracle_answered")
    s.say(f"I tell {cast_as(s, 'sentry')} that I'm going to get between them")
    assert stage(s).quest.beat == "rough-justice"


def to_the_new_bank(s):
    s.say("look at the map", f"I press {cast_as(s, 'doe')} for the truth{HIT}", "go on", "look at the furrow")
    s.say("I lead them along the furrow", f"ask {cast_as(s, 'digger')} why it is empty", "I warn her about the fleas")
    s.say("go on", f"I jump the brook{HIT}", f"I swim out to the island{HIT}", "go on")
    s.say("I dig into the promised bank", "search the knoll, rolled 6 and 6", "look at the molehill")
    assert stage(s).quest.beat == "deciding"


def test_settlers_have_their_litter_and_can_be_said_goodbye_to(solo, monkeypatch):
    s = begun(solo, monkeypatch, "The Far Side")
    doe = cast_as(s, "doe")
    to_the_new_bank(s)
    assert "they will live under an owl" in flat(s.say("What if we settle on the thorn knoll?"))
    assert "pivot" not in flat(s.say(f"ask {cast_as(s, 'digger')} about it"))
    (litter,) = of_type(s.say("1"), "litter_born")
    assert len(litter["kits"]) == 5 and doe in s.say("/look").answer["present"]
    assert doe not in [one["name"] for one in s.say("/home").answer["residents"]]


def test_those_whom_it_brought_along_part_from_you_at_home(solo, monkeypatch):
    s = begun(solo, monkeypatch, "The Far Side")
    to_the_new_bank(s)
    party = {cast_as(s, part) for part in ("scout", "doe", "digger", "tagalong")}
    s.say("2")
    assert stage(s).talk.along
    met = {event["rabbit"] for event in of_type(s.say("/scene home"), "face_set")}
    assert stage(s).talk.along == () and met and met.isdisjoint(party)


def test_the_long_trouble_can_be_asked_after(alarms):
    s = alarms("/advance Seer", "/chapter end", "1")
    chief = s.say("/home").answer["chief"]
    s.say("/place home")
    for line in ("What about the pegs?", f'"{chief}, what do you know about those pegs?"'):
        assert "new wood, in a row" in flat(s.say(line))


def test_digging_at_large_finds_where_to_dig(solo, monkeypatch):
    s = begun(solo, monkeypatch, "The Low Runs")
    s.say("look at the rising water", "look at the low burrow", "I dig out the patch of wall")
    assert "kit leaning on the other side" in flat(s.say(f"I dig as hard as I can{HIT}"))


def test_the_adventure_of_a_trouble_that_has_not_begun_says_so(alarms):
    assert "only while that trouble lasts" in flat(alarms().say("/adventure Where the Pegs Go"))


def test_a_question_of_the_task_is_not_answered_from_the_country_at_large(solo, monkeypatch):
    s = begun(solo, monkeypatch, "The Sitter")
    s.say("look at the main door", "look at the roots", f"I pull down the roots{HIT}")
    assert f"ask {cast_as(s, 'nurse')}" in flat(s.say("Where could we find water?"))


def test_a_name_that_two_things_share_is_the_adventures(solo, monkeypatch):
    assert "leaned on for years" in flat(begun(solo, monkeypatch, "The Low Runs").say("examine wall"))


def test_an_account_of_it_in_plain_words_is_the_report(solo, monkeypatch):
    s = begun(solo, monkeypatch, "The Far Side")
    to_the_new_bank(s)
    s.say("1", "/scene home")
    assert stage(s).home.report
    heard = s.say("The promised bank was no good, so they are on the thorn knoll now, under an old owl.")
    assert "Under an owl" in flat(heard) and stage(s).home.report is None
    for question in ("did we ever found that warren?", "what happened to the thorn knoll?"):
        assert flat(s.say(question)) == "Sorrel founded a warren on a thorn knoll, under an owl."


def test_last_time_is_the_last_chapter_when_the_next_has_only_opened(alarms):
    s = alarms("I give up", "/advance Seer", "/chapter end", "1")
    assert "gave up on the false alarms" in flat(s.say("what happened last time?"))
    assert "pegs" not in flat(s.say("/legend Sorrel"))


@pytest.mark.parametrize("line", ["I ask the crossbill about it", '"Crossbill, is anything else following them?"'])
def test_an_animal_that_only_the_adventure_knows_can_be_turned_to(solo, monkeypatch, line):
    s = begun(solo, monkeypatch, "One Short", "/setting deep winter", "look at the nest", "look at the corner")
    s.say("look at the three kits", "I let the three kits start after her", f"search the three kits{HIT}", "go on")
    s.say(f"search the two trails{HIT}")
    assert "in that log" in flat(s.say(line))


def test_a_look_at_one_of_the_cast_shows_their_part(solo, monkeypatch):
    s = begun(solo, monkeypatch, "The High Place")
    assert "twice its size" in flat(s.say(f"examine {cast_as(s, 'hurt')}"))


def test_its_trails_lead_where_it_says(solo, monkeypatch):
    s = begun(solo, monkeypatch, "The High Place")
    s.say("look at the high place", f"ask {cast_as(s, 'hurt')} what happened", "x bedding", "x presents")
    s.say("I send the presents back", "go on")
    assert "cannot" in flat(s.say("follow the trail")) and stage(s).place_name == "the far field"


def test_what_has_been_done_is_not_undone_by_the_oracle(solo, monkeypatch):
    s = begun(solo, monkeypatch, "The Kind Warren", "can I see the carrot?", "x cold scrape")
    s.say(f"ask {cast_as(s, 'chief')} about it", "x bundles", "I stamp the alarm")
    s.say("go on", "x fence", "I wedge the door with a stick")
    assert "nothing has undone it" in flat(s.say("Is that stick still in place?"))


def test_a_retelling_keeps_its_articles_right():
    told = repr(SHELF.adventure(ALARMS, "town edge"))
    assert "n iron roller" in told and not re.search(r"\b[Aa] (?:iron|old) ", told)


def test_a_heading_has_the_hour_of_the_scene_that_follows(content, solo):
    way = "{id: up, do: climb, to: out}"
    below = f"    - {{id: below, at: the far field, hour: dawn, text: It is far., task: Wait., ways: [{way}]}}"
    moved = WELL.replace("to: out}", "go: the far field, to: below}").replace("  endings:", f"{below}\n  endings:")
    (content / "well.yaml").write_text(moved)
    s = solo("/adventure the dry well", "/time night", "look at the well")
    assert "Dawn, the far field" in flat(s.say("I lower a long bramble down to it")) and stage(s).time == "dawn"


@pytest.mark.parametrize("part", ["single: true", "seasoned: true", "age: old", "age: kit, kin: hero"])
def test_a_part_is_never_cast_against_a_rabbits_history(content, solo, part):
    (content / "well.yaml").write_text(WELL.replace("role: nurse", part))
    s = solo("/place home", "/npc Linden", "Linden is a buck", "/mate Linden, 1, 1", "/birth-a-litter rolled 6 and 6")
    kin = s.game.engine.world.kin
    ours = {kin.named("Linden")[0], *kin.children(kin.named("Sorrel")[0])}
    if "kit" not in part:
        s.say(f"{s.say('/home elder').text.split()[0]} dies", "/advance Seer", "/chapter end", "1")
    for _ in range(3):
        s.say("/adventure the dry well")
        rabbit = stage(s).quest.cast[0].rabbit
        assert not residents.mate_of(kin, rabbit) if "single" in part else (rabbit in ours) == ("kit" in part)


def test_a_new_chief_is_given_no_past(alarms, monkeypatch):
    s = alarms("the chief dies", "/advance Seer", "I give up")
    monkeypatch.setenv("GM_ASSISTANT_ADVENTURES", "The High Place;The Far Side")
    for _ in range(4):
        s.say("/chapter end", "1")
        assert stage(s).quest.title == "The Far Side"
        s.say("/undo", "/undo")


def test_an_hour_that_comes_after_a_heading_is_announced(content, solo):
    way = "{id: up, at: the far field, hour: day, to: out}"
    (content / "well.yaml").write_text(WELL.replace("        - {id: fish", f"        - {way}\n        - {{id: fish"))
    reply = flat(solo("/adventure the dry well").say("go to the far field"))
    assert reply.index("Night, the far field") < reply.index("It is day")


@pytest.mark.parametrize(("loss", "told"), [("", True), (", dies: {nurse: a fall}", False)])
def test_an_ending_says_how_fortunes_moved_unless_a_death_has_the_last_word(content, solo, loss, told):
    (content / "well.yaml").write_text(WELL.replace("food: 1}", f"food: 1{loss}}}"))
    s = solo("/adventure the dry well", "look at the well")
    assert ("(More food.)" in flat(s.say("I lower a bramble"))) == told and stage(s).home.food == 3


def test_a_search_bears_out_what_was_learned_elsewhere(content, solo):
    (content / "well.yaml").write_text(WELL)
    s = solo("/adventure the dry well")
    assert "I heard it squeak" in flat(s.say(f"ask {cast_as(s, 'nurse')} about it"))
    assert "It squeaks." in flat(s.say(f"I study the well closely{HIT}"))


def test_the_warrens_consent_can_make_you_chief(alarms):
    s = alarms()
    assert "Is that what this chapter is about?" in flat(s.say("Forget all that, what I want is to be the next chief"))
    s.say("1", "look at the floor", "look at the nursery wall", f"I block the crack{HIT}", "look at the store")
    s.say(
        "I show them whose prints are in the store",
        f"ask {cast_as(s, 'backer')} about it",
        "go on",
        "x branch",
        "I walk along the branch",
        "x scrape",
    )
    assert "8 of 8" in flat(s.say(f"I dig a ramp{HIT}", "go home", "/adventure"))
    s.say("1")
    assert s.say("/home").answer["chief"] == "Sorrel"
    assert "speaks for the warren" in flat(s.say("/adventure The Far Side"))


def test_a_pointers_own_words_still_work_with_a_threat_about(content, solo):
    (content / "well.yaml").write_text(WELL)
    s = solo("/adventure the dry well", "/threat stoat near")
    assert "I heard it squeak" in flat(s.say(f"ask {cast_as(s, 'nurse')} about it"))


def test_one_whom_the_story_keeps_at_home_does_not_come_along(alarms):
    s = alarms()
    assert "not allowed past the door" in flat(s.say(f"I persuade {cast_as(s, 'yearling')} to come with me{HIT}"))
    assert stage(s).talk.along == ()


def test_what_an_adventure_gave_is_not_eaten_on_getting_home(content, solo):
    fetched = WELL.replace("text: Up it comes.,", "text: Up it comes., gives: carrot, go: the far field,")
    (content / "well.yaml").write_text(fetched)
    s = solo("/adventure the dry well", "look at the well", "I lower a bramble")
    assert "carrot" not in flat(s.say("/scene home", "what am I carrying?")) and stage(s).home.food == 3


@pytest.mark.parametrize("answer", ["yes", "yeah, give it up"])
def test_giving_up_in_other_words_is_asked_about_first(alarms, answer):
    s = alarms()
    assert "Give up the false alarms?" in flat(s.say("I want nothing more to do with this mission")) and stage(s).quest
    s.say(answer)
    assert stage(s).errand.phase == "lost"
