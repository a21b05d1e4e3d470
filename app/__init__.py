"""What a person touches: the session, the window and the commands."""
