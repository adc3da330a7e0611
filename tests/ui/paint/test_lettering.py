import string

import pytest

from festival_desktop.ui.paint import lettering
from festival_desktop.ui.paint.lettering import BLACK, BODY, HEADING, fit, text_width


@pytest.mark.parametrize("weight", [HEADING, BODY, BLACK])
def test_a_short_word_that_is_not_measured_cannot_be_too_wide(weight):
    assert max(text_width(letter, 100, weight) for letter in string.printable.strip()) < 100 * lettering._WIDEST_LETTER


def test_a_text_is_one_line_only_while_it_fits():
    width = text_width("two words", 17)
    assert fit("two words", 17, BODY, width + 6, 60).lines == ("two words",)
    assert fit("two words", 17, BODY, width - 2, 60).lines == ("two", "words")
    assert fit("two\nwords", 17, BODY, 500, 60).lines == ("two", "words")
