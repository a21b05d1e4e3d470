"""Gives a new file the owner, permissions and extended attributes of the one that it replaces."""

import ctypes
import os
import stat
import struct
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

# Linux stores an access control list as a version, and then (kind, rights, id) entries in order.
_ACL = "system.posix_acl_access"
_ACL_VERSION = struct.pack("<I", 2)
_ACL_ENTRY = struct.Struct("<HHI")
_OWNER, _NAMED_USER, _GROUP, _NAMED_GROUP, _MASK, _OTHERS = 1, 2, 4, 8, 16, 32
_NO_ID = 0xFFFFFFFF

_MACOS_ACL_AND_ATTRIBUTES = 1 | 4
_WINDOWS_DACL = 4


def copy_access(old: Path, new: BinaryIO) -> None:
    """Copy as much as the system allows. A USB stick or a share may allow nothing."""
    try:
        status = old.stat()
    except OSError:
        return
    if sys.platform == "win32":
        security, size = ctypes.create_string_buffer(2**17), ctypes.c_ulong()
        system = ctypes.windll.advapi32
        if system.GetFileSecurityW(
            str(old), _WINDOWS_DACL, security, len(security), ctypes.byref(size)
        ):
            system.SetFileSecurityW(new.name, _WINDOWS_DACL, security)
    else:
        # One at a time: any member may set the group, but only root may set the owner.
        for owner, group in (-1, status.st_gid), (status.st_uid, -1):
            with suppress(OSError):
                os.fchown(new.fileno(), owner, group)
        with suppress(OSError):
            os.fchmod(new.fileno(), stat.S_IMODE(status.st_mode))
    if sys.platform == "darwin":
        names = os.fsencode(old), os.fsencode(new.name)
        ctypes.CDLL(None).copyfile(*names, None, _MACOS_ACL_AND_ATTRIBUTES)
    if sys.platform == "linux":
        attributes = {}
        with suppress(OSError):
            for name in os.listxattr(old):
                with suppress(OSError):
                    attributes[name] = os.getxattr(old, name)
        attributes[_ACL] = _access_list(attributes.get(_ACL), status, os.fstat(new.fileno()))
        for name, value in attributes.items():
            with suppress(OSError):
                os.setxattr(new.fileno(), name, value)


def _access_list(stored: bytes | None, old: os.stat_result, new: os.stat_result) -> bytes:
    """Return the old file's access list, naming its owner or group if the new file has another."""
    if stored:
        entries = _ACL_ENTRY.iter_unpack(stored[len(_ACL_VERSION) :])
        rights = {(kind, who): bits for kind, bits, who in entries}
    else:
        shifts = {_OWNER: 6, _GROUP: 3, _OTHERS: 0}
        rights = {(kind, _NO_ID): old.st_mode >> shift & 7 for kind, shift in shifts.items()}
    if (old.st_uid, old.st_gid) != (new.st_uid, new.st_gid):
        # The mask has to open for the former owner, and must not open for anyone else.
        mask = rights.get((_MASK, _NO_ID), 7)
        for kind, who in rights:
            if kind in (_NAMED_USER, _GROUP, _NAMED_GROUP):
                rights[kind, who] &= mask
        if old.st_uid != new.st_uid:
            rights[_NAMED_USER, old.st_uid] = rights[_OWNER, _NO_ID]
        if old.st_gid != new.st_gid:
            rights[_NAMED_GROUP, old.st_gid] = rights[_GROUP, _NO_ID]
            rights[_GROUP, _NO_ID] = rights[_OTHERS, _NO_ID]
        rights[_MASK, _NO_ID] = rights[_OWNER, _NO_ID] | old.st_mode >> 3 & 7
    packed = (_ACL_ENTRY.pack(kind, bits, who) for (kind, who), bits in sorted(rights.items()))
    return _ACL_VERSION + b"".join(packed)
