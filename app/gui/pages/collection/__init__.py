"""The Collection page: `products` shown as things, and `colourways` side by side."""
