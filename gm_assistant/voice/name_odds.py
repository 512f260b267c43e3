"""The odds that a stretch of words was really a name.

Both sets of weights are log odds, from logistic regressions on the benchmark's tuning lines. Real play has more
everyday words and new names than those lines, so more is set against them than was fitted.
"""

from typing import NamedTuple


class Signs(NamedTuple):
    always: float
    likeness: float  # above that of a poor match
    long_name: float  # a long name is seldom matched by chance
    length_gap: float  # dropped syllables are common, and cost too much likeness
    out_of_scene: float
    in_a_crowd: float  # of hundreds of names, one is always near
    called_for: float
    subject: float
    object: float
    out_of_place: float  # everyday words, where nothing suggests a name
    passed_over: float  # everyday words, which the recogniser preferred although it had been told the name
    in_every_draft: float
    may_be_new: float

    def weighed_by(self, weights: "Signs") -> float:
        return sum(sign * weight for sign, weight in zip(self, weights, strict=True))


# fmt: off
BEFORE_LISTENING = Signs(
    always=-1.6, likeness=16.7, long_name=0.2, length_gap=0.7, out_of_scene=-0.1, in_a_crowd=-1.5, called_for=1.5,
    subject=1.1, object=0.4, out_of_place=-1.7, passed_over=-2.5, in_every_draft=-2.3, may_be_new=0,
)
AFTER_LISTENING = Signs(
    always=0.9, likeness=11.3, long_name=0.3, length_gap=0.3, out_of_scene=-0.9, in_a_crowd=-1.1, called_for=1.1,
    subject=0.6, object=0.5, out_of_place=-2.5, passed_over=-2.5, in_every_draft=-1, may_be_new=-1.5,
)
# fmt: on
PER_NAT_OF_AUDIO = 0.3
