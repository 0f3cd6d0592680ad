import pickle
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from letterfield.core.resources import resource
from letterfield.lexicon import DEFAULT_LANGUAGE, Dictionary, Lexicon, open_lexicon
from letterfield.lexicon.schema import FILE_NAME
from letterfield.lexicon.store import Store

SHIPPED = resource(DEFAULT_LANGUAGE.code, FILE_NAME)


def test_the_file_is_small_enough():
    assert SHIPPED.stat().st_size <= 15_000_000


def test_an_odd_path_opens_lazily_and_read_only(tmp_path):
    folder = tmp_path / "Zoë's 100% #1 語"
    with closing(Store(folder / FILE_NAME)) as store:
        lexicon = Lexicon(DEFAULT_LANGUAGE, Dictionary.EVERYDAY, store)
        folder.mkdir()
        shutil.copy(SHIPPED, folder)
        assert lexicon.verdict("cat").letraplay
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            store.rows("DELETE FROM words")
    assert [path.name for path in folder.iterdir()] == [FILE_NAME]


def test_there_is_one_lexicon_for_each_dictionary_even_after_pickling():
    assert open_lexicon() is open_lexicon(DEFAULT_LANGUAGE, Dictionary.EVERYDAY)
    full = open_lexicon(dictionary=Dictionary.FULL)
    assert pickle.loads(pickle.dumps(full)) is full is not open_lexicon()


def test_any_thread_may_ask():
    with ThreadPoolExecutor(4) as pool:
        assert all(verdict.letraplay for verdict in pool.map(open_lexicon().verdict, ["cat", "dog"] * 100))


def test_only_familiarity_loads_wordfreq():
    script = (
        "import sys; from letterfield.lexicon import open_lexicon; lexicon = open_lexicon();"
        "lexicon.verdict('cat'), lexicon.definition('cat'), lexicon.suggestions('catt'), lexicon.hideable();"
        "print('wordfreq' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "False\n"
