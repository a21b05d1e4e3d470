from app.locale import SOURCE
from app.locale.catalogue import current_catalogue, save, untranslated

catalogue = current_catalogue()
save(catalogue)
if lacking := untranslated(catalogue):
    raise SystemExit("\n  ".join([f"Translate these in {SOURCE}, then run this again:", *lacking]))
