"""What a test cannot do on Windows. Nothing is ever skipped on Linux for want of a program."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

ON_WINDOWS = sys.platform == "win32"

MARKUP = "&lt;" if ON_WINDOWS else "<b>"
"""What a label could take for rich text, and the system allows in a file's name."""

posix_only = pytest.mark.skipif(ON_WINDOWS, reason="needs POSIX files, limits or signals")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's desktop")
windows_only = pytest.mark.skipif(not ON_WINDOWS, reason="needs Windows")
needs_root = pytest.mark.skipif(
    sys.platform != "linux" or os.geteuid() != 0, reason="needs to act as several Linux users"
)


@contextmanager
def acting_as(user, *groups):
    """A context in which root has only the rights of `user`, a member of `groups`."""
    own_group, own_groups = os.getegid(), os.getgroups()
    os.setgroups(groups)
    os.setegid(user)
    os.seteuid(user)
    try:
        yield
    finally:
        os.seteuid(0)
        os.setegid(own_group)
        os.setgroups(own_groups)


def run_program(name, *arguments):
    """The output of another maker's program. The set-up installs these on Linux alone."""
    if sys.platform != "linux" and not shutil.which(name):
        pytest.skip(f"needs {name}")
    return subprocess.check_output([name, *arguments])


def held_open(path, *, shared):
    """A context in which the file is held as a viewer (`shared`) or a sync client holds it."""
    import _winapi
    import msvcrt

    may_read = 1 if shared else 0
    handle = _winapi.CreateFile(
        str(path), _winapi.GENERIC_READ, may_read, 0, _winapi.OPEN_EXISTING, 0, 0
    )
    return os.fdopen(msvcrt.open_osfhandle(handle, 0), "rb")
