"""Programs that build what Laran ships. They are not installed with it."""
