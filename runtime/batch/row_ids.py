"""A row's id: a hash of its request and of all that decides the answer, so that only the same job resumes."""

import hashlib

from pagecast.manifests.integrity import fingerprint_of
from pagecast.runtime.batch.requests import Line
from pagecast.runtime.engine.engine import Engine
from pagecast.runtime.server.models import ServedModel

_OPTIONS_THAT_CHANGE_RESULTS = {"device", "kernels", "precision", "kv_precision"}
"""The others only change speed and memory, so a job may resume with a smaller cache or on more cores."""


class RowIds:
    def __init__(self, model: ServedModel) -> None:
        engine = model.engine
        options = engine.options.model_dump(include=_OPTIONS_THAT_CHANGE_RESULTS)
        options["device"] = options["device"].upper().partition(".")[0]
        sampling = engine.sampling_defaults if isinstance(engine, Engine) else {}
        adapters = engine.adapter_digests if isinstance(engine, Engine) else {}
        base = fingerprint_of([engine.artifact.fingerprint, options, sampling])
        self._by_name = dict.fromkeys([None, *model.names], base)
        self._by_name |= {name: base + digest for name, digest in adapters.items()}

    def of(self, line: Line) -> str:
        identity = f"{self._by_name.get(line.model)} {line.index} {line.digest.hex()}"
        return "batch_req_" + hashlib.sha256(identity.encode()).hexdigest()[:24]
