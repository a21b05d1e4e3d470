"""The dialogs of a collection: how one product is made, and where its files go."""
