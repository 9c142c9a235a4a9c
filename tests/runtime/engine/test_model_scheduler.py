import threading

from pagecast.runtime.engine.model_scheduler import ModelScheduler


def test_busy_models_get_equal_time_and_an_idle_one_saves_none_up():
    log, ended = [], threading.Event()
    scheduler = ModelScheduler(print, clock=lambda: 4 * log.count("S") + log.count("q"))

    def quick():
        log.append("q")
        return log.count("q") < 12

    def slow():
        log.append("S")
        if log.count("S") == 5:
            scheduler.post(quick, lambda: None)
        if log.count("S") == 9:
            ended.set()
        return not ended.is_set()

    scheduler.post(slow, lambda: None)
    assert ended.wait(30)
    scheduler.thread.stop()
    assert "".join(log) == "SSSSS" + "qqqqS" * 3 + "S"
