import asyncio
import os
import select
import subprocess
import sys
from asyncio.subprocess import PIPE

import pytest

from db.processes import start_worker
from tests.conftest import ROOT

PARENT = """
import asyncio, sys
from db.processes import start_worker

async def main():
    worker = await start_worker("stuck")
    await worker.wait()

sys.path.append(sys.argv[1])
asyncio.run(main())
"""

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it rests on the Linux kernel")


@on_linux
def test_a_worker_that_is_stuck_in_c_code_ends_when_its_parent_is_killed(tmp_path):
    (tmp_path / "stuck.py").write_text("print('ready', flush=True)\nsum(range(10**10))")
    with subprocess.Popen([sys.executable, "-c", PARENT, tmp_path], cwd=ROOT, stdout=PIPE) as parent:
        assert parent.stdout.readline() == b"ready\n"
        parent.kill()
        # The worker shares this pipe, which therefore closes only once both have ended.
        assert select.select([parent.stdout], [], [], 10)[0]
        assert os.read(parent.stdout.fileno(), 1) == b""


@on_linux
@pytest.mark.parametrize(("limit", "status"), [(0, 0), (100 * 2**20, 1)])
async def test_a_worker_keeps_to_its_memory_limit(tmp_path, monkeypatch, limit, status):
    (tmp_path / "greedy.py").write_text("import sys\nbytes(int(sys.argv[1]))")
    monkeypatch.syspath_prepend(tmp_path)
    worker = await start_worker("greedy", str(200 * 2**20), memory_limit=limit, stderr=PIPE)
    _, errors = await asyncio.wait_for(worker.communicate(), 60)
    assert (worker.returncode, b"MemoryError" in errors) == (status, bool(status))


@on_linux
async def test_a_worker_shares_our_session_but_not_our_signals(tmp_path, monkeypatch):
    (tmp_path / "telling.py").write_text("import os\nprint(os.getsid(0), os.getpgrp())")
    monkeypatch.syspath_prepend(tmp_path)
    worker = await start_worker("telling", stdout=PIPE)
    said, _ = await asyncio.wait_for(worker.communicate(), 60)
    assert said.decode().split() == [str(os.getsid(0)), str(worker.pid)]


async def test_on_windows_a_worker_gets_a_process_group_by_the_flag_that_works_there(monkeypatch):
    async def create(*_command, **options):
        return options

    monkeypatch.setattr(asyncio, "create_subprocess_exec", create)
    monkeypatch.setattr(sys, "platform", "win32")
    options = await start_worker("telling")
    assert (options["creationflags"], "process_group" in options) == (0x200, False)
