"""The wire protocols. Each has a request file, which runs in a sandbox worker, and a reply file."""
