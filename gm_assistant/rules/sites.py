"""Whether a Dig is at the site that an Engineer surveyed."""

from gm_assistant.rules.acts import Act
from gm_assistant.rules.play import Play
from gm_assistant.rules.sheet import Forward
from gm_assistant.text import fold


def _words(name: str) -> set[str]:
    return set(fold(name).split()) - {"the"}


def _alike(one: str, other: str) -> bool:
    """The bank may be the north bank, which the south bank is not."""
    return _words(one) <= _words(other) or _words(other) <= _words(one)


def at_its_site(forward: Forward, play: Play, act: Act) -> bool:
    """The places must agree, and so must the sites' names. If either site has none, the scenes must."""
    site, here = forward.site or "", play.whereabouts()
    if site and _words(site) == _words(here):
        return not play.is_elsewhere(act.subject)
    moved = forward.place not in (None, here)
    if site and act.subject:
        return _alike(site, act.subject) and not (moved and forward.place)
    if moved or play.is_elsewhere(site or act.subject):
        return False
    # A human GM may begin a scene somewhere else without saying where.
    return bool(forward.place and not play.has_human_gm) or forward.scene == play.table.scene
