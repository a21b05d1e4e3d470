"""Controls that pages, panel and dialogs share."""
