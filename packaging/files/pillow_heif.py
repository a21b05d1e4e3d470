"""Stands in for pillow-heif in the Windows bundle: pi-heif is the same without the HEVC encoder."""

from pi_heif import register_heif_opener

__all__ = ["register_heif_opener"]
