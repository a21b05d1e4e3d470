"""What the person can ask for. `table` declares it all; the other modules carry it out."""
