"""The loop that turns requests into text, and the thread that it runs on."""
