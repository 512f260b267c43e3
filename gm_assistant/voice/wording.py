"""A reply, worded for the ear."""

import re

_MOST_WORDS = 80
_WRAPPED_AT_LEAST = 55
_DRAWING = re.compile(r"[\u2500-\u257f]|[|`+]--")
_REWORDINGS = [
    (re.compile(written), spoken)
    for written, spoken in (
        (r"(?<=: )(?:chosen \(\w+\) )?\d[^:.=]*= (?=-?\d)", ""),
        (r" ?\([^()]*(?<![\w])/[a-z][^()]*\)", ""),
        (r" ?\([+-]\d\)", ""),
        (r"\b(\d+)/(\d+)\b", r"\1 of \2"),
        (r"\b(\d+)[-–](\d+)\b", r"\1 to \2"),
        (r"\b(\d+)\+(?!\d)", r"\1 or more"),
        (r"\b(\d+)-(?!\w)", r"\1 or less"),
        (r"(?:(?<=[:?.] )|^)1 (?=[A-Za-z].*[,.?] 2 )", "1, "),
        (r"(?<!\w)/(?=[a-z])", "slash "),
        (r"(?<=\w)/(?=\w)", " or "),
        (r" ?\+ ?(?=\w)", " plus "),
        (r"(?<!\w)[-−](?=\d)", "minus "),
        (r"\bGM\b", "G M"),
        (r" ?\(([^()]*)\)", r", \1,"),
        (r"[\[\]*_<>|†♀♂\"]", ""),
        (r",(?=[,.:;?!])|(?<=[?!]),", ""),
    )
]


def for_the_ear(reply: str) -> str:
    """Totals without their arithmetic, signs as words, and no more than a listener can hold."""
    words = _run_on([line.strip() for line in reply.splitlines() if line.strip() and not _DRAWING.search(line)])
    for written, spoken in _REWORDINGS:
        words = written.sub(spoken, words)
    sentences = re.split(r"(?<=[.!?]) ", " ".join(_options_apart(words).split()))
    said: list[str] = []
    while sentences and sum(len(sentence.split()) for sentence in (*said, sentences[0])) <= _MOST_WORDS:
        said.append(sentences.pop(0))
    if sentences or _DRAWING.search(reply):
        said.append("The rest is on the screen." if any(said) else "It is on the screen.")
    return " ".join(said).strip()


def _run_on(lines: list[str]) -> str:
    """Lines as sentences. A long line that ends without a stop was only wrapped."""
    stopped = (line if len(line) >= _WRAPPED_AT_LEAST or not line[-1].isalnum() else f"{line}." for line in lines)
    return " ".join(stopped)


def _options_apart(words: str) -> str:
    """After "1, behind cover", each further option is a sentence: "2, silent" is not two silent things."""
    position, number = words.find("1, "), 2
    while position >= 0 and (option := re.compile(rf"([,.?]?) {number} (?=[A-Za-z])").search(words, position)):
        stop = "?" if option[1] == "?" else "."
        words = f"{words[: option.start()]}{stop} {number}, {words[option.end() :]}"
        position, number = option.end(), number + 1
    return words
