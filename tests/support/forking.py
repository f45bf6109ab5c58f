"""Starting `parlour` for `--quick`: each command is forked from a process that has its imports.

That saves most of a second, hundreds of times. The full run starts every command as a user does.
"""

import fcntl
import multiprocessing
import os
import subprocess
import sys
import termios
import time
from multiprocessing.connection import Connection
from tempfile import TemporaryFile

from pexpect.fdpexpect import fdspawn

is_on = False

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "tests.support.preloading"])


def run(arguments, input, timeout, env=None, cwd=None):
    """As `subprocess.run`, with the output captured."""
    with TemporaryFile() as given, TemporaryFile() as said, TemporaryFile() as errors:
        os.pwrite(given.fileno(), input, 0)
        child = _start(arguments, [f.fileno() for f in (given, said, errors)], env, cwd)
        child.join(timeout)
        child.kill()
        said.seek(0)
        errors.seek(0)
        return subprocess.CompletedProcess(arguments, child.exitcode, said.read(), errors.read())


class Spawn(fdspawn):
    """As `pexpect.spawn`."""

    def __init__(self, arguments, env, dimensions, encoding):
        ours, theirs = os.openpty()
        termios.tcsetwinsize(theirs, dimensions)
        self._child = _start(arguments, [theirs] * 3, env, None)
        os.close(theirs)
        super().__init__(ours, encoding=encoding)

    def send(self, keys):
        time.sleep(self.delaybeforesend)
        return super().send(keys)

    def wait(self):
        self._child.join()
        return self._child.exitcode

    def close(self, force):
        self._child.kill()
        self._child.join()
        super().close()


def _start(arguments, descriptors, env, cwd):
    streams = [Connection(os.dup(each)) for each in descriptors]
    given = arguments, streams, dict(env or os.environ), cwd or "."
    child = _FORKS.Process(target=_be_the_command, args=given)
    child.start()
    for stream in streams:
        stream.close()
    return child


def _be_the_command(arguments, streams, env, cwd):
    from parlour.cli.main import main

    os.setsid()
    for number, stream in enumerate(streams):
        os.dup2(stream.fileno(), number)
    if os.isatty(0):
        fcntl.ioctl(0, termios.TIOCSCTTY)
    sys.stdin, sys.stdout, sys.stderr = (
        os.fdopen(number, mode, closefd=False) for number, mode in enumerate("rww")
    )
    os.environ.clear()
    os.environ.update(env)
    time.tzset()
    os.chdir(cwd)
    sys.path[:0] = filter(None, env.get("PYTHONPATH", "").split(os.pathsep))
    sys.argv = ["parlour", *arguments]
    main()
