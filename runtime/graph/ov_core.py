"""This process's one OpenVINO Core, whose threads do not survive a fork."""

import os
from functools import cache

import openvino as ov

from pagecast.manifests.errors import OptionError

_started_by: list[int] = []
"""The id of the process that started OpenVINO, once one has."""


@cache
def core() -> ov.Core:
    _started_by.append(os.getpid())
    instance = ov.Core()
    instance.get_versions("CPU")  # loading the plugin is what teaches the reader PagedAttention
    return instance


def is_started() -> bool:
    return bool(_started_by)


def is_forked() -> bool:
    """Whether this process was forked from one that had started OpenVINO, and so lacks its threads."""
    return is_started() and _started_by != [os.getpid()]


def refuse_forked_process() -> None:
    if is_forked():
        raise OptionError(
            "This process was forked from one that had loaded a model, so OpenVINO would wait for ever for "
            'threads that were not copied. Start it with multiprocessing\'s "spawn" method, or fork first.'
        )
