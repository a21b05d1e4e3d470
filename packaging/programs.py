"""Checks the programs and libraries in the Windows bundle, for faults that Wine would hide."""

import re
import sys
from pathlib import Path

import pefile

_OF_WINDOWS = """
    advapi32 bcrypt bcryptprimitives cabinet comctl32 comdlg32 crypt32 d3d11 d3d9 dwmapi dxgi gdi32
    imm32 iphlpapi kernel32 mpr msi msvcrt netapi32 ntdll ole32 oleaut32 pdh powrprof propsys psapi
    rpcrt4 shell32 shlwapi user32 userenv uxtheme version winmm ws2_32 wsock32 wtsapi32
"""
"""Every edition of Windows 10 has these."""
_ENCODER = re.compile(r"x265|kvazaar|ffmpeg", re.IGNORECASE)


def check_programs(folder: Path) -> None:
    """Stop if the folder holds an HEVC encoder, or needs a library that Windows may lack."""
    programs = [path for path in folder.rglob("*") if path.suffix in (".dll", ".pyd", ".exe")]
    present = {path.stem.lower() for path in programs} | set(_OF_WINDOWS.split())
    faults = [f"{path.name} can encode HEVC." for path in programs if _ENCODER.search(path.name)]
    faults += [
        f"{path.name} needs {library}.dll, which is not shipped."
        for path in programs
        for library in _imports(path)
        if library not in present and not library.startswith("api-ms-win-")
    ]
    if faults:
        sys.exit("\n".join(f"laran: {fault}" for fault in faults))


def _imports(program: Path) -> list[str]:
    with pefile.PE(program, fast_load=True) as image:
        table = pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]
        image.parse_data_directories([table], import_dllnames_only=True)
        entries = getattr(image, "DIRECTORY_ENTRY_IMPORT", ())
        return [Path(entry.dll.decode().lower()).stem for entry in entries]
