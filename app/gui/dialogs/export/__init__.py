"""The export dialog: a `form` that makes an Order, and its `preview`."""
