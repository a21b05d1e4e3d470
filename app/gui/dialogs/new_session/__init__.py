"""The New Session dialog: the kit, the layout and, for researchers, the method."""
