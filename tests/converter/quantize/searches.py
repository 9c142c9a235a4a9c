def run_search(search, measure):
    """What `search` tried and what it found, when `measure` gives each candidate's figure."""

    def trial(candidate):
        return (yield candidate)

    trials, tried = search(trial), []
    try:
        candidate = next(trials)
        while True:
            tried.append(candidate)
            candidate = trials.send(measure(candidate))
    except StopIteration as end:
        return tried, end.value
