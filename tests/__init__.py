import sys

# As hide_broken_torchvision does, but without importing torch into processes that never need it.
sys.modules["torchvision"] = None  # type: ignore[assignment]
