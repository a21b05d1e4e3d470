"""What the window shows and the work that it waits for. There are no widgets here."""
