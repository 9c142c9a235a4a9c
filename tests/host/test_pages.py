import mmap

import numpy as np
import pytest

from pagecast.host.pages import drop_pages, map_files, require_headroom

PAGE = mmap.PAGESIZE


@pytest.fixture
def mapping(tmp_path):
    (tmp_path / "a").write_bytes(b"a" * PAGE)
    (tmp_path / "c").write_bytes(b"ccc")
    return map_files([(tmp_path / "a", PAGE), (None, PAGE), (tmp_path / "c", 3)])


def test_files_are_mapped_end_to_end_and_never_written(mapping, tmp_path):
    assert mapping[:] == b"a" * PAGE + bytes(PAGE) + b"ccc"
    mapping[-3:] = b"xyz"
    assert (tmp_path / "c").read_bytes() == b"ccc"


def test_only_the_named_pages_are_dropped(mapping):
    """A private page that is dropped reads as its file again."""
    start = np.frombuffer(mapping, np.uint8).ctypes.data
    mapping[0] = mapping[-1] = ord("x")
    drop_pages(mapping, range(start - PAGE, start))
    drop_pages(mapping, range(start + 2 * PAGE, start + 2 * PAGE + 3))
    assert (mapping[:1], mapping[-1:]) == (b"x", b"c")
    drop_pages(mapping)
    assert mapping[:1] == b"a"


def test_headroom_that_is_not_there_is_a_memory_error():
    require_headroom(PAGE)
    with pytest.raises(MemoryError):
        require_headroom(1 << 60)
