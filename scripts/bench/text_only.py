"""Run a module with torchvision hidden: `python -m scripts.bench.text_only MODULE [ARGUMENT ...]`.

PyPI's torchvision does not import beside a CPU build of torch, and would take transformers down with it.
"""

import runpy
import sys

if __name__ == "__main__":
    sys.modules["torchvision"] = None  # type: ignore[assignment]
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
