def test_the_set_up_page_explains_the_choices_as_they_change(launch):
    person = launch()
    person.press("Play Heroes of the Reef")
    assert "open goal" in person.words()
    assert "house variant" not in person.words()
    person.press("First game: No")
    assert "goal is secret" in person.words()
    for seat in (3, 2):
        person.press(f"Player {seat}: remove")
    assert "house variant, for a medal" in person.words()
    person.press("Start")
    assert {piece.move.split()[0] for piece in person.highlighted()} == {"hero"}
    assert (person.driver.setup.players, person.driver.setup.options) == (1, {"first_game": False})
