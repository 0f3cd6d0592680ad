"""Questions, answers and endings, in words."""

from dataclasses import replace

from letterfield.core.i18n import N_, _
from letterfield.core.table import Accept, Ending
from letterfield.letraplay.marks import Marks
from letterfield.letraplay.moves import Ask, Question, Reject, Rung, Say
from letterfield.letraplay.search import SearchSheet
from letterfield.letraplay.squares import Square
from letterfield.letraplay.view import Answer, Event, View
from letterfield.lexicon import Language
from letterfield.lexicon.personal import Vocabulary
from letterfield.play.letraplay import LetraplayTable
from letterfield.ui.game.phrases import date_in_words, misses_in_words
from letterfield.ui.kit.lists import ListItem

# Each question in full, and as the list of moves has it.
_ASKED = {
    Rung.LETTER: (N_("Is there a letter in {square}?"), N_("a letter?")),
    Rung.VOWEL: (N_("Is {square} a vowel?"), N_("a vowel?")),
    Rung.CONSONANT: (N_("Is {square} a consonant?"), N_("a consonant?")),
    Rung.GROUP: (N_("Is {square} in group {about}?"), N_("group {about}?")),
    Rung.IS: (N_("Is {square} the letter {about}?"), N_("{about}?")),
}
_KEYS = {
    Rung.LETTER: N_("Space asks for a letter."),
    Rung.VOWEL: N_("Press V or C."),
    Rung.GROUP: N_("Press a group’s number."),
    Rung.IS: N_("Type a letter."),
}
_ANSWERS = {Answer.YES: N_("Yes"), Answer.NO: N_("No"), Answer.TOO_EARLY: N_("Too soon"), None: ""}


def question_in_words(question: Question, square: Square) -> str:
    return _(_ASKED[question.rung][0]).format(square=square, about=question.about)


def as_written(event: Event, vocabulary: Vocabulary) -> Event:
    """The event with its word, if it has one, spelt as a word list has it."""
    move = event.move
    return replace(event, move=replace(move, word=vocabulary.spelling(move.word))) if isinstance(move, Say) else event


def event_in_words(event: Event, names: list[str], vocabulary: Vocabulary) -> str:
    move, details = as_written(event, vocabulary).move, {"name": names[event.seat], "answer": _(_ANSWERS[event.answer])}
    if isinstance(move, Ask):
        question = question_in_words(move.question, move.square)
        # Translators: the question is whole, with its question mark. The answer is Yes, No or Too soon.
        return _("{name} asked “{question}” {answer}.").format(question=question, **details)
    if isinstance(move, Say):
        return _("{name} asked “Is it {word}?” {answer}.").format(word=move.word, **details)
    if isinstance(move, Accept | Reject):
        told = _("{name} accepted {word}.") if isinstance(move, Accept) else _("{name} rejected {word}.")
        return told.format(word=move.word, **details)
    return _("{name} gave up.").format(**details)


def log_item(event: Event, names: list[str], vocabulary: Vocabulary) -> ListItem:
    move = as_written(event, vocabulary).move
    if isinstance(move, Ask):
        head, text = str(move.square), _(_ASKED[move.question.rung][1]).format(about=move.question.about)
    elif isinstance(move, Say):
        head, text = str(move.square), _("{about}?").format(about=move.word)
    elif isinstance(move, Accept | Reject):
        head, text = (
            "",
            (_("accepts {word}") if isinstance(move, Accept) else _("rejects {word}")).format(word=move.word),
        )
    else:
        head, text = "", _("gives up")
    return ListItem(event.seat, head, text, _(_ANSWERS[event.answer]), names[event.seat])


def marks_in_words(marks: Marks, language: Language) -> str:
    """What is known of a square, and what to ask next."""
    if marks.untouched:
        return _("Nothing known yet. Is there a letter?")
    if marks.empty:
        return _("Empty. Pick another square.")
    if marks.letter:
        return _("It is {letter}.").format(letter=marks.letter)
    if marks.within(language.vowels):
        return _("A vowel. Which one?")
    if group := marks.group(language):
        return _("In group {group}. Which letter?").format(group=group)
    if marks.within(language.consonants):
        return _("A consonant. Which group is it in?")
    return _("A letter! Is it a vowel or a consonant?")


def square_in_words(sheet: SearchSheet, square: Square, language: Language, keys: bool) -> str:
    """What is known of a square, and what to do about it. `keys` is whether the player is using the keyboard."""
    marks, onward = sheet[square], ""
    if word := sheet.found_at(square):
        return _("Part of {word}, which you have found.").format(word=word.text)
    if marks.letter and square in sheet.starts:
        onward = _("A word starts here, and goes right or down. If you can guess it, spell it.")
    elif marks.letter:
        by_keys = _("Try the squares next to it. If you can guess the word, just type it.")
        onward = by_keys if keys else _("Try the squares next to it. If you can guess the word, spell it.")
    elif keys:
        onward = keys_in_words(marks, language)
    return f"{marks_in_words(marks, language)} {onward}".strip()


def pencil_in_words(noting: bool) -> str:
    if noting:
        return _("Pencil: click or type the letter that you guess is here. Do it again to rub it out.")
    return _("Pencil: click or drag to cross out squares, or any part of one. Do it again to rub out.")


def keys_in_words(marks: Marks, language: Language) -> str:
    questions = marks.questions(language)
    return _(_KEYS[questions[0].rung]) if questions else ""


def turn_in_words(table: LetraplayTable, shown: int, par: int | None = None) -> tuple[int, str, str]:
    """Whose colour to show, a title, and what has happened and can be done. `shown` is the seat of the large sheet."""
    view, names, people, daily, vocabulary = table.view(), table.names, table.seats, table.daily, table.vocabulary
    last, turn = view.log.last, shown if view.turn is None else view.turn
    title, happened = (
        _("{name}’s turn").format(name=names[turn]),
        event_in_words(last, names, vocabulary) if last else "",
    )
    if len(names) == 1:
        title = _("Daily puzzle, {date}").format(date=date_in_words(daily)) if daily else _("Solo")
        title = " · ".join(filter(None, (title, "" if par is None else _("par {par}").format(par=par))))
        if last is None:
            goal = _("Find the {count} words with as few misses as you can. Click a square.")
            return turn, title, goal.format(count=view.rules.words)
    if turn == table.away_seat:
        return turn, title, _("You have found every word. Now {name} searches for yours.").format(name=names[turn])
    if table.away_seat is not None and (last is None or last.seat != turn):
        return turn, title, _("Find every word. A miss does not end your turn, but fewer misses wins.")
    if turn not in people:
        return turn, title, happened or _("The computer is thinking…")
    if turn != shown:
        return shown, _("No! {name} is next").format(name=names[turn]), happened
    if last is None:
        return turn, title, _("Click a square to ask whether there is a letter in it.")
    if last.answer is Answer.YES and isinstance(last.move, Say):
        return turn, title, _("Yes, {word} is found! Ask again.").format(word=vocabulary.spelling(last.move.word))
    # Translators: the answer is a whole sentence about the last move.
    again = _("{answer} Ask again.") if last.seat == turn else _("{answer} Pick a square.")
    return turn, title, again.format(answer=happened)


def ending_in_words(view: View, names: list[str]) -> tuple[str, str]:
    """A title, and how it came about."""
    assert view.outcome
    winner, ending = view.outcome.winner, view.outcome.ending
    title = _("The game is over") if winner is None else _("{name} wins!").format(name=names[winner])
    loser = names[0] if winner is None else names[len(names) - 1 - winner]
    if ending is Ending.ALL_FOUND and view.rules.apart and winner is not None:
        fewer, more = view.searches[winner].misses, view.searches[1 - winner].misses
        # Translators: misses is such as "3 misses", and more is a bare number.
        how = _("Level at {misses}, so the dice decide.") if fewer == more else _("{misses} against {more}.")
        return title, how.format(misses=misses_in_words(fewer), more=more)
    if ending is Ending.ALL_FOUND:
        misses = misses_in_words(view.searches[winner or 0].misses)
        return title, _("Every word found, with {misses}.").format(misses=misses)
    if ending is Ending.MISSPELT:
        word = view.log.last.move.word if view.log.last and isinstance(view.log.last.move, Reject) else ""
        return title, _("{word} is not in the dictionary, and whoever hides such a word is out.").format(word=word)
    if ending is Ending.EARLY_CLAIM:
        return title, _("{name} said a word before working out all its letters, and is out.").format(name=loser)
    return title, _("{name} gave up.").format(name=loser)


def par_in_words(misses: int, par: int) -> str:
    if misses == par:
        return _("Level with par!")
    return (_("{count} under par!") if misses < par else _("Solved, {count} over par")).format(count=abs(misses - par))
