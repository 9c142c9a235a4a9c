"""One back end of sentence-transformers, as a child that answers each line with a timed pass over the texts.

It imports nothing of pagecast's, so it can run in another environment: the ONNX back end needs an older
transformers than the converter does.
"""

import importlib
import json
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np

BACK_ENDS = ("torch", "torch bf16", "torch int8", "onnx", "onnx O3", "onnx int8", "openvino", "openvino int8")


def load(source: str, back_end: str, is_reranker: bool, work: Path, samples: list[Any]) -> Any:
    """Each form is made as the library's guide to efficiency says, with its own exporters."""
    import sentence_transformers as library
    import torch

    kind = library.CrossEncoder if is_reranker else library.SentenceTransformer
    name, _, form = back_end.partition(" ")
    if name == "torch":
        model = kind(source, model_kwargs={"dtype": torch.bfloat16 if form == "bf16" else torch.float32})
        return torch.ao.quantization.quantize_dynamic(model, {torch.nn.Linear}) if form == "int8" else model
    if not (folder := work / f"{Path(source).name}.{name}").exists():
        kind(source, backend=name).save_pretrained(str(folder))
    plain = kind(str(folder), backend=name)
    if not form:
        return plain
    pattern = f"*{form}*.{'onnx' if name == 'onnx' else 'xml'}"
    if not any(folder.rglob(pattern)):
        _export(library, plain, back_end, folder, samples)
    file = str(next(folder.rglob(pattern)).relative_to(folder))
    return kind(str(folder), backend=name, model_kwargs={"file_name": file})


def _export(library: Any, model: Any, back_end: str, folder: Path, samples: list[Any]) -> None:
    if back_end == "onnx O3":
        library.export_optimized_onnx_model(model, "O3", str(folder))
    elif back_end == "onnx int8":
        flags = Path("/proc/cpuinfo").read_text().split()
        isa = "avx512_vnni" if "avx512_vnni" in flags else "avx512" if "avx512f" in flags else "avx2"
        library.export_dynamic_quantized_onnx_model(model, isa, str(folder), file_suffix="int8")
    else:
        (data := folder / "calibration").mkdir(exist_ok=True)
        texts = (sample if isinstance(sample, str) else " ".join(sample) for sample in samples[:64])
        (data / "train.jsonl").write_text("\n".join(json.dumps({"text": text}) for text in texts))
        library.export_static_quantized_openvino_model(
            model, None, str(folder), str(data), "default", "train", "text"
        )


def main() -> None:
    source, back_end, work = sys.argv[1], sys.argv[2], Path(sys.argv[3])
    samples, answers, sys.stdout = json.loads(input()), sys.stdout, sys.stderr
    is_reranker = not isinstance(samples[0], str)
    try:
        importlib.import_module("torchvision")
    except Exception:  # one built for another torch would take transformers down with it
        sys.modules["torchvision"] = None  # type: ignore[assignment]
    model = load(source, back_end, is_reranker, work, samples)
    for line in sys.stdin:
        start = time.perf_counter()
        results = (model.predict if is_reranker else model.encode)(samples, batch_size=int(line))
        seconds = time.perf_counter() - start
        print(json.dumps([seconds, np.asarray(results, np.float32).tolist()]), file=answers, flush=True)


if __name__ == "__main__":
    main()
