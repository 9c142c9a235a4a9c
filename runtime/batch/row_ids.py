"""A row's id: a hash of its request and of all that decides the answer, so that only the same job resumes."""

import hashlib

from pagecast.manifests.integrity import fingerprint_of
from pagecast.runtime.batch.requests import Line
from pagecast.runtime.engine.generation import Generation
from pagecast.runtime.protocols.models import ServedModel, match_name

_OPTIONS_THAT_CHANGE_RESULTS = {"device", "kernels", "precision", "kv_precision"}
"""The others only change speed and memory, so a job may resume with a smaller cache or on more cores."""


class RowIds:
    def __init__(self, model: ServedModel) -> None:
        engine = model.engine
        options = engine.options.model_dump(include=_OPTIONS_THAT_CHANGE_RESULTS)
        options["device"] = options["device"].upper().partition(".")[0]
        base: list[object] = [engine.artifact.fingerprint, options]
        identities: dict[str | None, list[object]] = {None: base}
        if isinstance(engine.task, Generation):
            identities = {
                name: [*base, processor.sampling_defaults, name and engine.task.adapter_digests[name]]
                for name, processor in engine.task.processors.items()
            }
        self._by_name = {name: fingerprint_of(identity) for name, identity in identities.items()}
        self._by_name |= dict.fromkeys(model.names, self._by_name[None])
        self._names = {*model.names, *engine.adapter_names}

    def of(self, line: Line) -> str:
        name = line.model and (match_name(line.model, self._names) or line.model)
        identity = f"{self._by_name.get(name)} {line.index} {line.digest.hex()}"
        return "batch_req_" + hashlib.sha256(identity.encode()).hexdigest()[:24]
