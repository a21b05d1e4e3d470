from PIL import Image


def test_rate_hand_over_correct_export_and_reopen(person, tmp_path):
    panel = person.panel
    for number in range(1, 5):
        assert panel.heading.text() == f"Round {number}"
        assert panel.phase.text() == f"Learning your taste: {number} of 5 rounds"
        assert panel.next.text() == "Next round"
        person.rate_rounds(1)

    for card in person.cards:
        person.score(card, min(100, 20 * card.subject.genome.count(0)))
    assert panel.next.text() == "Let Laran search"
    assert panel.by_hand.isVisible()
    person.next_round()
    assert panel.phase.text() == "Checking Laran’s suggestions"
    assert all(card.bar.score is None and card.bar.readout[0] == "≈" for card in person.cards)
    assert len(person.session.ratings) == 45

    for card in person.cards[:3]:
        person.score(card, 0 if sum(card.bar.prediction) > 100 else 100)
    person.next_round()
    assert person.session.current.retrained
    assert panel.outcome.text().endswith("has learned afresh.")

    for card in person.cards[:3]:
        person.score(card, sum(card.bar.prediction) / 2)
    person.next_round()
    assert not person.session.current.retrained
    assert "were off by" in panel.outcome.text()
    assert "afresh" not in panel.outcome.text()

    person.press("Right", "F")
    chosen = person.cards[1].subject.genome
    person.click(panel.hand.export)
    picture = tmp_path / "围巾 1.png"
    person.export_small(picture)
    with Image.open(picture) as image:
        assert image.width == image.height == 300
        assert person.session.design(chosen).code in image.text.values()
    assert picture.name in panel.notice.text.text()

    ratings, shown = person.session.ratings, person.session.current
    person.restart()
    assert (person.session.ratings, person.session.current) == (ratings, shown)
    assert person.session.chosen == chosen
    assert person.panel.heading.text() == "Round 8"
