"""Two whole sittings, in the players' own words. Each line is followed by what its reply must say."""

from tests.playing import of_type


def play(s, *exchanges):
    for line, *expected in exchanges:
        reply = " ".join(s.say(line).text.split())
        assert [words for words in expected if words not in reply] == [], f"{line!r} gave {reply!r}"


def test_a_first_evening_alone(start):
    for seed in range(34, 134):  # the first fits, until the content changes
        s = start("/new Bracken, a doe, quick and clever but not strong", "the wriggly one", mode="solo", seed=seed)
        stage = s.game.engine.world.stage
        if (stage.time, stage.place_name, stage.lurking.name) == ("dusk", "the far field", "fox"):
            break
    play(
        s,
        ("I sit up and sniff the wind, rolled 4 and 3", "Pay Attention: 4+3 +1 Shrewd = 8", "Hold 1"),
        ("what's the worst thing out here?", "by smell", "Fox: near, 1/4", "+1 forward"),
        ("I creep away from the ditch, rolled 3 and 3", "Sneak", "= 8"),
        ("I don't make a sound", "Silent. But", "Fox: close, 2/4"),
        ("is there a gap in the hedge?", "Yes."),
        ("I steel myself and step into the open, rolled 5 and 2", "Resist Panic", "Panic 1/5"),
        ("I run for the hedge, rolled 1 and 2", "Miss", "Fox: upon you, 3/4", "held", "What do you do?"),
        ("I kick and twist to get loose, rolled 4 and 2", "(Squirmy) = 8"),
        ("wait, what does a scar do?", "crosses off", "Still waiting"),
        ("fine, the scar, cross off Sneak", "Sneak is crossed off", "Fox: close, 3/4"),
        ("/undo", "Sneak restored", "Fox: upon you, 3/4"),
        ("I'll take the panic instead", "= 10", "Panic 3/5", "Fox: close, 3/4"),
        ("I dash through the gap, rolled 6 and 3", "= 11", "the gap in the hedge", "Fox: gone"),
        ("I lie up under the roots and groom until moonrise", "Relax", "Panic 2/5", "It is night"),
        ("/quit", "Saved.", f"Loose ends: {stage.errand.aim}; the fox."),
    )


def test_three_rabbits_at_a_table(start):
    s = start(
        "/new Nettle doe strong=0 swift=-1 steady=+2 shrewd=+1 move=seer",
        "/new Campion buck strong=+2 swift=0 steady=-1 shrewd=+1 move=thumper",
        "/new Mallow doe strong=-1 swift=+2 steady=+1 shrewd=0 move=squirmy",
        "Burr and Fern are littermates. Thistle and Ash are littermates.",
        "Fern and Ash had a litter: Nettle and Campion",
        "Thistle and Burr had a litter: Mallow",
        *("/littermate Nettle, Campion", "/advance Nettle, Worrier", "/advance Mallow, Engineer"),
        *(
            "/panic Nettle 1",
            "/panic Campion 1",
            "/dice table",
            "/place the lane, dawn",
            "/threat stoat far",
        ),
    )
    s.reopen()
    assert "Dawn, the sunken lane. Stoat: far, 1/4, intent hidden." in s.game.greeting
    play(
        s,
        ("/secret",),
        ("The stoat has kits in the wall", "Kept as secret 1"),
        ("There's no cover at all, and all three of you have to cross the open lane", "Nettle (+2), Campion (-1)"),
        ("Nettle rolled 8, Campion 3 and 5, Mallow 4 and 2", "= 10", "Panic 2/4", "Panic 1/6"),
        ("The stoat pours out of the wall, close behind you. Campion runs for the gate", "Stoat: close, 2/4", "Dice?"),
        ("rolled 6", "Miss", "open for Help", "(held) 2", "(separated) 3", "(+1 Panic)"),
        ("hang on, Nettle stands her ground and shouts him the way. Steady, 2 and 3", "+1 Littermate = 8", "Help = 7"),
        ("he feels its breath on his tail", "Panic 3/4", "Panic 2/7"),
        ("back at the lane, Mallow's dice were really 4 and 5", "= 10", "Panic 0/6"),
        ("She digs under the gate, 1 and 4", "Mallow, Dig", "(held) 2", "(stoat 3/4) 3", "(time passes)"),
        ("the first one", "Mallow is held"),
        ("/x", "Withdrawn", "not held"),
        ("Mallow takes 1 Panic. A tractor scares the stoat away", "Panic 1/6", "Stoat: gone"),
        ("how is Mallow related to Campion?", "ouble first cousin"),
        ("They get home and all rest in the burrow", "Panic 1/7", "Panic 2/4", "Panic 0/6"),
        ("/chapter end", "Still to Advance: Campion."),
    )
    assert "Who dies?" in s.say("Campion takes Swift Runner. Nobody retires. Weeks go by, 4 births and 2 deaths").text
    closing = s.say("Thistle", "Burr")
    assert of_type(closing, "time_passed")[0] | {"dice": None} == {
        "type": "time_passed",
        "dice": None,
        "births": 4,
        "deaths": 2,
        "spared": 0,
    }
    assert of_type(closing, "chapter_closed")
