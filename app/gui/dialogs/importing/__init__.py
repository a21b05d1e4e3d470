"""The dialog that brings a person's own drawings into their library."""
