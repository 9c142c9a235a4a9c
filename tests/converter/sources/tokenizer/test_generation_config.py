from pagecast.converter.checkpoints.finding import open_checkpoint
from pagecast.converter.progress import silent
from pagecast.converter.sources.tokenizer.files import read_sampling
from tests.checkpoints import edit_json, write_tiny_checkpoint


def test_a_setting_that_would_change_the_tokens_is_applied_or_named(tmp_path, caplog):
    neutral = {"typical_p": 1.0, "no_repeat_ngram_size": 0, "bad_words_ids": None, "use_cache": True}
    config = write_tiny_checkpoint("llama", tmp_path) / "generation_config.json"
    edit_json(config, **neutral, top_k=20, num_beams=4, suppress_tokens=[7])
    assert read_sampling(open_checkpoint(tmp_path, silent)).top_k == 20
    assert "are not applied: num_beams, suppress_tokens." in caplog.text
