"""Tool calls and reasoning in a model's own format: their rules, grammars and parsers."""
