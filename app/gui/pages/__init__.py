"""What fills the middle of the window. `stage` shows one page at a time."""
