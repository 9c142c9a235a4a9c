"""Reading a model's MTP head, or one of Gemma 4's assistants, as a graph that drafts from hidden states."""
