"""What the window knows. Nothing here is a widget."""
