"""What a design looks like: motifs, layouts, dye and exported files."""
