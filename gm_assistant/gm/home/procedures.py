"""The acts of home life."""

from gm_assistant.gm.home import homecoming, passing, reports, telling
from gm_assistant.gm.lives import births, deaths, heritage

PROCEDURES = {
    "gm.report": reports.give,
    "gm.confess": reports.confess,
    "gm.share": homecoming.share_what_is_carried,
    "gm.hearsay": telling.hearsay,
    "gm.suit": telling.suit,
    "gm.stay": passing.stay,
    "gm.name-kits": births.name,
    "gm.tell-kits": heritage.tell_the_kits,
    "gm.likeness": heritage.likeness,
    "gm.dies": deaths.declared,
    "gm.mourn": deaths.recorded,
    "gm.remembered": deaths.keep_the_answer,
}
