"""The Edit page: tools on the left, the cloth, and the choices for what was clicked."""
