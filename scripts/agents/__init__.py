"""One agent, written for each of six clients. `scripts/check-agents` runs them against a real server."""
