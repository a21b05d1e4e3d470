"""What a person can do. `table` lists every command, and `actions` turns those into menus."""
