"""A studio's own library, many drawings at a time. No Qt.

`folder` and `library_file` each give a `sorting.Batch`. The person sorts its entries into parts and
casts, `sorting.store` puts them in `app.own_motifs`, and `kit` makes a session's options of them.
"""
