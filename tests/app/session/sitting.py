"""Ways to sit through a session, and to see all that it holds."""


def taste(genome):
    return 20 + 5 * sum(gene == 1 for gene in genome)


def rate_round(session):
    session.tell(dict(enumerate(map(taste, session.current.genomes))))


def play(session, rounds):
    for _ in range(rounds):
        rate_round(session)
        session.ask()


def everything_in(session):
    names = (
        "seed method_name settings kit layout finish current round_number ratings visits"
        " marks locks edits favourites chosen undoable redoable best own_palette title collection"
        " piece"
    )
    return {name: getattr(session, name) for name in names.split()}
