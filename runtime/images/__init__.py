"""From an image file to tiles of pixels and their text in a prompt, with Pillow and NumPy."""
