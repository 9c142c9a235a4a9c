"""The Hub and the user's caches: where every layer above gets its files."""
