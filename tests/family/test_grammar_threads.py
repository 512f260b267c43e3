from threading import Barrier, Thread

from gm_assistant.narration.family.grammar import Chart, Grammar


def test_a_line_read_while_the_grammar_is_being_indexed_never_hangs():
    """The prompt indexes it in the background, and the first line may come at any moment."""
    rules = {f"r{n}": "(a | b) c | d" for n in range(3_000)}
    grammar, together = Grammar(rules | {"line": [f"<{name}> z" for name in reversed(rules)]}), Barrier(2)
    jobs = (grammar.index, lambda: grammar.read("line", Chart([{"w": 0}, {}], [{}, {}])))
    threads = [Thread(target=lambda job=job: (together.wait(), job()), daemon=True) for job in jobs]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join(60)
    assert not any(thread.is_alive() for thread in threads)
