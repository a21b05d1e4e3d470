def open_page(person):
    person.press("Ctrl+L")
    page = person.window.stage.taste
    person.wait_until(lambda: page.rankings[0].gauges)
    return page


def test_it_shows_the_liked_motifs_first(reviewer):
    reviewer.press(*(str(round(1 + 0.7 * g.count(0))) for g in reviewer.session.current.genomes))
    reviewer.next_round()
    reviewer.restart()
    page, session = open_page(reviewer), reviewer.session

    liked = [session.motif(keys[0]).name.en for keys in session.kit.choices]
    firsts = [page.rankings[gene].gauges[0].accessibleName().split(":")[0] for gene in range(12)]
    assert sum(map(str.__eq__, liked, firsts)) >= 10
    assert {each.name.text() for each in page.favourites if each.isVisible()} <= set(liked)
    assert page.favourites[0].isVisible()
    assert not page.rankings[0].isVisible()
    reviewer.click_button("Rank every option")
    assert page.rankings[0].isVisible()
    reviewer.click_button("How it works")
    assert reviewer.window.stage.method.isVisible()
    reviewer.press("Esc")
    assert reviewer.cards[0].hasFocus()


def test_with_no_ratings_it_claims_nothing(person):
    page = open_page(person)
    assert {page.rankings[gene].verdict.text() for gene in range(12)} == {"not sure yet"}
    assert page.nothing.isVisible()
