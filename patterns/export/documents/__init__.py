"""The pages of the papers for a workshop or a client."""
