"""LoRA adapters that run beside their base model, unmerged."""
