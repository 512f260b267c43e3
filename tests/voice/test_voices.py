"""Back-to-back speakers, with less of a pause between them than ends a line."""

from tests.voice.conftest import said


def test_a_change_of_voice_ends_a_line(recogniser):
    from gm_assistant.voice.lines import Lines

    lines = Lines(lambda sound, dice: recogniser.hear(sound, ["Sorrel"], dice=dice), lambda: False, many_voices=True)
    first, second = lines.feed(said("ordinary", "bolt")) + lines.finish()
    assert "Sorrel" not in first and second.startswith("Sorrel runs for the hedge")


def test_one_voice_is_left_whole(recogniser):
    from gm_assistant.voice.voices import by_voice

    assert len(by_voice(said("stoat", 0.2, "bolt", 0.2, "parents"))) == 1
