"""The side panel: where the person is, what to do next, and what they have kept."""
