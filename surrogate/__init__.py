"""How taste is learned and searched. Nothing here touches Qt or a file."""
