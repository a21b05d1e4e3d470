"""The sheet on which many drawings are sorted into parts and casts."""
