import os
import sys

import pytest

from game.store.files import write_whole

fcntl = pytest.importorskip("fcntl")


@pytest.mark.parametrize(("supported", "calls"), [(True, ["full"]), (False, ["full", "plain"])])
def test_on_macos_a_file_is_flushed_through_the_drives_cache_where_that_can_be_done(
    tmp_path, monkeypatch, supported, calls
):
    made = []

    def control(_descriptor, request):
        made.append("full" if request == 51 else request)
        if not supported:
            raise OSError

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    monkeypatch.setattr(os, "fsync", lambda _descriptor: made.append("plain"))
    write_whole(tmp_path / "file", b"whole")
    assert (made, (tmp_path / "file").read_bytes()) == (calls, b"whole")
