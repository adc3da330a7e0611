from festival_desktop.live.laptop import HandOver


def holding(seat, people=(0, 1, 3)):
    handover = HandOver(people, open_hands=False, resumed=False)
    handover.ask(seat, private=True)
    handover.lift()
    return handover


def test_a_curtain_comes_between_two_peoples_secrets():
    handover = holding(0)
    handover.ask(1, private=True)
    assert (handover.viewer, handover.curtain) == (None, 1)
    handover.lift()
    assert (handover.viewer, handover.curtain) == (1, None)


def test_none_comes_between_one_seats_decisions_in_a_row():
    handover = holding(1)
    handover.ask(1, private=True)
    assert (handover.viewer, handover.curtain) == (1, None)


def test_a_choice_that_shows_no_secret_needs_none_and_is_made_as_an_onlooker():
    handover = holding(0)
    handover.ask(1, private=False)
    assert (handover.viewer, handover.curtain) == (None, None)


def test_a_hand_does_not_come_back_by_itself_after_everyone_has_been_watching():
    handover = holding(0)
    handover.show_public()
    handover.ask(0, private=True)
    assert (handover.viewer, handover.curtain) == (None, 0)


def test_whoever_holds_the_laptop_goes_first_and_then_it_goes_clockwise():
    assert [holding(1).next_person(to_act) for to_act in ((0, 1, 2, 3), (0, 2, 3), (0, 2), (2,))] == [1, 3, 0, None]


def test_one_person_and_open_hands_have_no_curtain():
    for handover, seat in ((HandOver((2,), False, False), 2), (HandOver((0, 1), True, True), 1)):
        handover.show_public()
        handover.ask(seat, private=True)
        assert (handover.viewer, handover.curtain) == (seat, None)


def test_a_resumed_game_opens_behind_the_curtain_even_for_one_person():
    handover = HandOver((2,), open_hands=False, resumed=True)
    assert (handover.viewer, handover.curtain) == (None, 2)
