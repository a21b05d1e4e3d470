"""What the surrogate has learned: the person's taste in pictures, and how well it predicts."""

from app.gui.pages.learning.page import LearningPage

__all__ = ["LearningPage"]
