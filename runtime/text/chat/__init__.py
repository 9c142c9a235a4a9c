"""Chat templates: finding them, probing them and rendering messages with them."""
