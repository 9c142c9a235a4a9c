import json

import numpy as np
import pytest

from pagecast.hub.scores import read_results
from scripts.bench.served import MODEL
from tests.checkpoints import SMOL

pytestmark = pytest.mark.slow

QUESTIONS = [
    ("The capital of France is", ["Paris", "Rome", "a kind of cheese"]),
    ("Water freezes at", ["zero degrees Celsius", "noon"]),
    ("def add(a, b):\n    return", ["a + b", "a - b"]),
    ("The opposite of hot is", ["cold", "é🦩"]),
    ("Seventeen times nineteen is", ["323", "333", "313"]),
]


def test_lm_eval_scores_the_server_as_it_scores_the_source(server, tmp_path, monkeypatch):
    import lm_eval
    from lm_eval.tasks import TaskManager

    monkeypatch.setenv("HF_DATASETS_OFFLINE", "1")
    data = tmp_path / "questions.jsonl"
    data.write_text("\n".join(json.dumps({"question": q, "choices": choices}) for q, choices in QUESTIONS))
    task = {
        "task": "local",
        "dataset_path": "json",
        "dataset_kwargs": {"data_files": {"test": str(data)}, "cache_dir": str(tmp_path)},
        "test_split": "test",
        "output_type": "multiple_choice",
        "doc_to_text": "{{question}}",
        "doc_to_choice": "choices",
        "doc_to_target": 0,
        "metric_list": [{"metric": "acc"}],
    }

    def score(model, /, **arguments):
        results = lm_eval.simple_evaluate(
            model,
            arguments,
            tasks=[dict(task)],
            device="cpu",
            batch_size=4,
            bootstrap_iters=0,
            task_manager=TaskManager(include_defaults=False),
        )
        (tmp_path / "results.json").write_text(json.dumps(results, default=str))
        answers = [answer for sample in results["samples"]["local"] for answer in sample["filtered_resps"]]
        return results["results"]["local"]["acc,none"], np.array(answers, float)

    served = score("local-completions", model=MODEL, tokenizer=SMOL, base_url=f"{server.url}/v1/completions")
    source = score("hf", pretrained=SMOL, dtype="float32")
    assert served[0] == source[0] > 0.5
    np.testing.assert_allclose(served[1], source[1], atol=0.01)  # each choice's logprob, and if it is greedy

    (recorded,) = read_results(tmp_path / "results.json").values()
    assert recorded["metrics"] == [{"type": "acc", "name": "acc", "value": source[0]}]
