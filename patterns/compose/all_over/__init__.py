"""All-over prints: the small scale of each composition, and the coordinates of a design.

Each is drawn on a `Spread`, whose edges all meet, so that it suits a cloth of any shape.
"""
