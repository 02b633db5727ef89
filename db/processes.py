"""Worker processes: the one way to start them. Each ends with its parent, however that ends.

Run as a program, this is a worker's first code: PARENT_ID MEMORY_LIMIT MODULE [ARGUMENT]...
"""

import os
import runpy
import signal
import sys
import threading
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from asyncio.subprocess import Process

_PR_SET_PDEATHSIG = 1
_CREATE_NEW_PROCESS_GROUP = 0x200


async def start_worker(module: str, *arguments: str, memory_limit: int = 0, **pipes: Any) -> "Process":
    """Run a module of this very installation, whatever the working folder holds.

    On Linux, a worker that wants more than `memory_limit` bytes gets a MemoryError. 0 is no limit.
    """
    import asyncio  # The workers themselves need none of it.

    own = {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONIOENCODING": "utf-8:replace"}
    return await asyncio.create_subprocess_exec(
        sys.executable,
        *("-P", "-m", __name__, str(os.getpid()), str(memory_limit), module, *arguments),
        env=os.environ | own,
        **_out_of_reach_of_ctrl_c(),
        **pipes,
    )


def _out_of_reach_of_ctrl_c() -> dict[str, Any]:
    """That is for the parent to handle. In a session of its own, Linux would ignore a worker's niceness."""
    return {"creationflags": _CREATE_NEW_PROCESS_GROUP} if sys.platform == "win32" else {"process_group": 0}


async def kill_worker(worker: "Process") -> None:
    with suppress(ProcessLookupError):
        worker.kill()
    await worker.communicate()


def _end_with(parent: int) -> None:
    if sys.platform == "linux":  # The kernel's signal also reaches a worker that is stuck in C code.
        import ctypes

        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        if os.getppid() != parent:  # It ended before we asked.
            os._exit(1)
    else:
        threading.Thread(target=_exit_after, args=[parent], daemon=True).start()


def _exit_after(parent: int) -> None:
    if sys.platform == "win32":
        import _winapi

        _winapi.WaitForSingleObject(_winapi.OpenProcess(_winapi.SYNCHRONIZE, False, parent), _winapi.INFINITE)
    else:
        while os.getppid() == parent:
            time.sleep(0.2)
    os._exit(1)


def _limit_memory(limit: int) -> None:
    if limit and sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The user's own limit is lower.
            resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))


if __name__ == "__main__":
    _end_with(int(sys.argv[1]))
    _limit_memory(int(sys.argv[2]))
    del sys.argv[:3]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
