"""Editing the user's word lists: which one is open, and every change to it, which can be undone."""

from collections import deque
from dataclasses import dataclass, replace

from letterfield.core.i18n import _
from letterfield.lexicon import DEFAULT_LANGUAGE, LANGUAGES, Language, open_lexicon
from letterfield.lexicon.draft import Advice, Draft
from letterfield.lexicon.entry import Entry, ListLanguage, alphabetical
from letterfield.lexicon.personal import PersonalList
from letterfield.lexicon.word_list import WordList
from letterfield.storage.lists.store import themed_lists
from letterfield.storage.profile import Profile, added_words_key

BANNED = "banned"
_MOST_UNDONE = 100


@dataclass(frozen=True)
class Listed:
    """A list as it is offered among the others, under the heading of its group."""

    key: str
    group: str
    name: str
    count: int | None = None
    language: ListLanguage = ListLanguage.ENGLISH


def banned_words_key(language: Language) -> str:
    return BANNED if language == DEFAULT_LANGUAGE else f"{language.code}/{BANNED}"


_ADDED_KEYS = {added_words_key(language): language for language in LANGUAGES.values()}
_BANNED_KEYS = {banned_words_key(language): language for language in LANGUAGES.values()}


def lists_to_play(profile: Profile, language: Language | None = None) -> list[Listed]:
    """All that set-up and Print offer. The first is no list, and the built-in ones begin with this language's."""
    language = language or profile.language
    for each in LANGUAGES.values():
        profile.personal(each).reload()
    added = [one for each in LANGUAGES.values() if (one := _always_on(profile, each)[0]).count]
    familiar = Listed("", "", _("Familiar words"), language=ListLanguage.of(language))
    return [familiar, *_own(profile.lists.all()), *added, *_themed(language)]


class ListEditor:
    """`key` is that of the open list. It is "" for a new one, which is stored at its first change."""

    def __init__(
        self, profile: Profile, key: str = "", *, help_barred: bool = False, language: Language | None = None
    ) -> None:
        """`language` is that of a new list, and of the added and banned words that are offered first."""
        self._profile, self._help_barred = profile, help_barred
        self.language = self._always_on_language = language or profile.language
        # What each list was before a change. None is a list that did not exist.
        self._history: deque[tuple[str, Draft | None]] = deque(maxlen=_MOST_UNDONE)
        # Rows that the lists that are always on have no place for in their file.
        self._refused: dict[str, tuple[Entry, ...]] = {}
        self.key = ""
        self.draft = self._saved = Draft()
        self.open(key or self._first_key())

    @property
    def always_on(self) -> bool:
        return self.key in _ADDED_KEYS or self.banned

    @property
    def banned(self) -> bool:
        return self.key in _BANNED_KEYS

    @property
    def built_in(self) -> bool:
        return self.key in themed_lists()

    @property
    def own(self) -> bool:
        """Whether the list's name and language can be changed."""
        return not (self.always_on or self.built_in)

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    @property
    def advice(self) -> Advice:
        rude_refused = self._profile.settings.value.family_safe and not self.banned
        return Advice(not self._help_barred, rude_refused, self.always_on)

    def not_kept(self) -> list[str]:
        """The refused words of the lists that are always on, which end with the editor."""
        return [row.spelling or row.meaning for rows in self._refused.values() for row in rows]

    def lists(self) -> list[Listed]:
        own, word_list = self._profile.lists.all(), self.draft.word_list
        if self.own:
            own[self.key] = replace(word_list, name=word_list.name or _("New list"))
        count = len(word_list.entries)
        always_on = _always_on(self._profile, self._always_on_language)
        always_on = [replace(one, count=count) if one.key == self.key else one for one in always_on]
        return [*_own(own), *always_on, *_themed(self.language)]

    def open(self, key: str) -> None:
        """Opens a list, or a new one if none has this key."""
        self.save()
        if language := _ADDED_KEYS.get(key) or _BANNED_KEYS.get(key):
            self._always_on_language = language
            word_list: WordList | None = self._always_on_list(key, language)
        else:
            word_list = self._profile.word_list(key)
        self.key, usual = key if word_list else "", ListLanguage.of(self.language)
        draft = Draft.of(word_list) if word_list else Draft(language=usual)
        # An empty list is in the usual language only for want of a choice.
        guessing = self.own and not draft.rows and draft.language is usual
        self.draft = self._saved = replace(draft, guessing=guessing)

    def open_in(self, language: Language) -> None:
        """Opens another language's added or banned words, whichever of the two is open."""
        self.open(banned_words_key(language) if self.banned else added_words_key(language))

    def change(self, draft: Draft) -> None:
        """Takes the open list as it has been edited. It is on disk after `save`."""
        if self.built_in or draft == self.draft:
            return
        if not self.key:
            self.add(draft)
            return
        self._history.append((self.key, replace(self.draft)))
        self.draft = draft

    def rename(self, name: str) -> None:
        if self.own and name.strip() not in ("", self.draft.name):
            self.change(replace(self.draft, name=self._profile.lists.free_name(name, self.key)))

    def add(self, draft: Draft) -> None:
        """Keeps a new list, and opens it."""
        key = self._profile.lists.add(draft.word_list)
        self.open(key)
        self.draft = self._saved = replace(draft, name=self.draft.name)
        self._history.append((key, None))

    def keep(self, draft: Draft) -> None:
        """Keeps a list that was pasted or loaded. It fills the open list, if that is the user's and is empty."""
        if self.own and self.key and not self.draft.rows:
            self.change(replace(draft, name=self._profile.lists.free_name(draft.name or self.draft.name, self.key)))
        else:
            self.add(draft)

    def extend(self, draft: Draft) -> None:
        """Adds another list's rows to the open one. Raises Unreadable if there are too many."""
        rows = [replace(row, meaning="") for row in draft.rows] if self.banned else draft.rows
        self.change(self.draft.adding(rows))

    def delete(self) -> None:
        if self.own and self.key:
            self._history.append((self.key, self.draft))
            self._discard(self.key)

    def undo(self) -> None:
        key, draft = self._history.pop()
        if draft is None:
            self._discard(key)
            return
        self.open(key)
        if not self.always_on:
            draft = replace(draft, name=self._profile.lists.free_name(draft.name, key))
        self.key, self.draft = key, draft
        self.save()

    def save(self) -> None:
        if self.draft is self._saved:
            return
        before, self._saved = self._saved, self.draft
        if self.always_on:
            words, word_list = self._profile.personal(self._always_on_language), self.draft.word_list
            words.reload()
            change = _with_banned if self.banned else _with_added
            words.set(change(words.value, before.word_list.entries, word_list.entries))
            self._refused[self.key] = word_list.refused
        else:
            self._profile.lists.put(self.key, self.draft.word_list)

    def _always_on_list(self, key: str, language: Language) -> WordList:
        personal, lexicon = self._profile.personal(language), open_lexicon(language)
        personal.reload()
        name = next(one.name for one in _always_on(self._profile, language) if one.key == key)
        if key in _BANNED_KEYS:
            words = sorted(personal.value.banned, key=alphabetical)
            entries = tuple(Entry(word.replace("-", ""), lexicon.capitals(word)) for word in words)
        else:
            entries = added.entries if (added := self._profile.word_list(key)) else ()
        return WordList(name, ListLanguage.of(language), entries, self._refused.get(key, ()))

    def _discard(self, key: str) -> None:
        self.save()
        self._profile.lists.delete(key)
        self.open(self._first_key())

    def _first_key(self) -> str:
        return next(iter(self._profile.lists.all()), "")


# Only the difference is applied, so that what another running copy has changed stays.
def _with_added(personal: PersonalList, before: tuple[Entry, ...], after: tuple[Entry, ...]) -> PersonalList:
    touched = {entry.letters for entry in set(before).symmetric_difference(after)}
    kept = personal.without({word for word in personal.added if word.replace("-", "") in touched})
    return kept.adding_entries(entry for entry in after if entry.letters in touched)


def _with_banned(personal: PersonalList, before: tuple[Entry, ...], after: tuple[Entry, ...]) -> PersonalList:
    old, new = ({entry.letters for entry in entries} for entries in (before, after))
    lifted, banned = old - new, new - old
    gone = {word for word in personal.banned if word.replace("-", "") in lifted}
    kept = personal.without(gone | {word for word in personal.added if word.replace("-", "") in banned})
    return replace(kept, banned=kept.banned | banned)


def _listed(group: str, lists: dict[str, WordList]) -> list[Listed]:
    return [Listed(key, group, one.name, len(one.entries), one.language) for key, one in lists.items()]


def _own(lists: dict[str, WordList]) -> list[Listed]:
    return _listed(_("Your lists"), lists)


def _themed(first: Language) -> list[Listed]:
    return sorted(_listed(_("Built in"), themed_lists()), key=lambda one: one.language != first.code)


def _always_on(profile: Profile, language: Language) -> list[Listed]:
    personal, group, listed = profile.personal(language).value, _("Always on"), ListLanguage.of(language)
    return [
        Listed(added_words_key(language), group, _("Added words"), len(personal.added), listed),
        Listed(banned_words_key(language), group, _("Banned words"), len(personal.banned), listed),
    ]
