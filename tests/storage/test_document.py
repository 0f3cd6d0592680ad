import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import seeded
from letterfield.core.errors import Unreadable
from letterfield.storage.document import parse_document
from letterfield.storage.files import decode


def nested(depth):
    return '{"a":' * (depth - 1) + "{}" + "}" * (depth - 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ('{"a": 1,\n "b" 2}', "line 2"),
        ("{}\n{}", "one game"),
        ("[]", "one JSON object"),
        ('{"a": 1, "a": 2}', "“a” is given twice"),
        ('{"a": NaN}', "number"),
        ('{"a": 1e999}', "number"),
        ('{"a": ' + "9" * 5000 + "}", "number"),
        (nested(21), "20 deep"),
        ("[" * 100_000, "20 deep"),
    ],
    ids=lambda value: value[:20],
)
def test_broken_json_names_the_cause(text, cause):
    with pytest.raises(Unreadable, match=cause):
        parse_document(text)


def test_twenty_levels_are_allowed():
    assert list(parse_document(nested(20))) == ["a"]


@seeded(300)
@given(st.binary() | st.text('{}[]":,a1 \\u', max_size=20).map(str.encode))
def test_any_bytes_give_an_object_or_a_clean_error(data):
    try:
        assert isinstance(parse_document(decode(data)), dict)
    except Unreadable as error:
        assert str(error).isprintable()
