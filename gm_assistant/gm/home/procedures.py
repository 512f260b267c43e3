"""The acts of home life."""

from gm_assistant.gm.home import homecoming, passing, reports, telling
from gm_assistant.gm.lives import (
    births,
    deaths,
    family,
    handing_on,
    heritage,
    prospects,
    reminiscence,
    suitors,
)

PROCEDURES = {
    "gm.report": reports.give,
    "gm.confess": reports.confess,
    "gm.share": homecoming.share_what_is_carried,
    "gm.hearsay": telling.hearsay,
    "gm.suit": telling.suit,
    "gm.stay": passing.stay,
    "gm.suitor": suitors.bring_a_suitor,
    "gm.family": family.start,
    "gm.sired": family.sired,
    "gm.adopt": family.adopt,
    "gm.linger": prospects.linger,
    "gm.hand-on": handing_on.hand_on,
    "gm.skip-ahead": handing_on.skip_ahead,
    "gm.heirs": handing_on.offer_the_heirs,
    "gm.nest": births.by_the_nest,
    "gm.name-kits": births.name,
    "gm.tell-kits": heritage.tell_the_kits,
    "gm.likeness": heritage.likeness,
    "gm.reminisce": reminiscence.tell,
    "gm.dies": deaths.declared,
    "gm.mourn": deaths.recorded,
    "gm.remembered": deaths.keep_the_answer,
}
