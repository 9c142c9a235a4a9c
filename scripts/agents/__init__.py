"""Real clients and coding agents, which `scripts/check-agents` runs against a real server."""
