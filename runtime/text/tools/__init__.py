"""Tool calls and reasoning in a model's own format: their prompts, grammars and parsers."""
