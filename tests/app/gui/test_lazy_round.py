def preferences(person, number):
    return {r.position: r.preferred for r in person.session.ratings if r.round == number - 1}


def test_starring_the_best_is_a_whole_round_all_the_way_to_the_takeover(designer):
    for number in range(1, 7):
        assert bool(designer.session.current.predictions) == (number == 6)
        for position in 3, 7:
            designer.click(designer.cards[position].tools["star"])
        assert designer.panel.tally.text() == "2 starred"
        designer.next_round()
        assert preferences(designer, number) == {at: at in (3, 7) for at in range(9)}
    designer.press("Ctrl+Up")
    assert [card.bar.readout for card in designer.cards[2:4]] == ["↓", "↑"]


def test_unscored_cloths_count_as_worse_only_if_the_person_says_so(designer):
    designer.press("8", "6", "S")
    designer.next_round()
    assert (designer.session.round_number, len(designer.session.ratings)) == (1, 2)
    designer.click_button("Count them as worse")
    designer.wait_for_work()
    assert designer.session.round_number == 2
    assert preferences(designer, 1) == {0: None, 1: None, 2: True} | dict.fromkeys(
        range(3, 9), False
    )
