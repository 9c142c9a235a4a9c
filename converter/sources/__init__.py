"""The kinds of model that convert. Each gives a standard graph, and its own logits to check against."""
