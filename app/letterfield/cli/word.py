"""`letterfield word`: whether each game takes a word, why not, and what it means."""

import argparse
import json

from letterfield.cli.output import complain, say
from letterfield.core.i18n import _
from letterfield.lexicon import DEFAULT_LANGUAGE, LANGUAGES, Dictionary, Lexicon, Reason, Verdict, explain, open_lexicon
from letterfield.lexicon.word_list import same_letters_note


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="WORD", help=_("case and accents make no difference"))
    parser.add_argument(
        "--language",
        type=str.lower,
        choices=list(LANGUAGES),
        default=DEFAULT_LANGUAGE.code,
        help=_("the language of the words (default: {code})").format(code=DEFAULT_LANGUAGE.code),
    )
    parser.add_argument(
        "--dictionary",
        choices=[dictionary.value for dictionary in Dictionary],
        default=Dictionary.EVERYDAY.value,
        help=_("everyday (the default), or full, which adds rare words"),
    )
    parser.add_argument("--json", action="store_true", help=_("print one JSON object for each word"))


def run(args: argparse.Namespace) -> int:
    lexicon = open_lexicon(LANGUAGES[args.language], Dictionary(args.dictionary))
    status = 0
    for text in args.words:
        verdict = lexicon.verdict(text)
        error = _why_unusable(lexicon, verdict)
        if error:
            complain(error)
            status = 2
        if args.json:
            say(json.dumps(_record(lexicon, verdict) | ({"error": error} if error else {})))
        elif not error:
            for line in _lines(lexicon, verdict, text):
                say(line)
    return status


def _why_unusable(lexicon: Lexicon, verdict: Verdict) -> str | None:
    if lexicon.language.spells(verdict.word.replace("-", "")):
        return None
    if not verdict.word:
        return explain(verdict)
    if verdict.offensive:
        return _("That is not a word, and it is offensive.")
    stray = next((char for char in verdict.word if char != "-" and char not in lexicon.language.alphabet), "-")
    if stray.isspace():
        return _("{text!r} is not one word: it has a space in it.").format(text=verdict.word)
    if stray in "'\u2019":
        return _("{text!r} has an apostrophe in it, and neither game takes those.").format(text=verdict.word)
    return _("{text!r} is not a word: {character!r} is not a letter of the alphabet.").format(
        text=verdict.word, character=stray
    )


def _record(lexicon: Lexicon, verdict: Verdict) -> dict[str, object]:
    form = lexicon.form(verdict.word)
    translated = {} if lexicon.language == DEFAULT_LANGUAGE else {"translation": lexicon.translation(verdict.word)}
    return {
        "word": verdict.word,
        "spelling": lexicon.spelling(verdict.word),
        "letraplay": verdict.letraplay and not verdict.offensive,
        "reason": Reason.OFFENSIVE if verdict.offensive else verdict.reason,
        "wordspot": verdict.wordspot and not verdict.offensive,
        "definition": lexicon.definition(verdict.word),
        **translated,
        "suggestions": lexicon.suggestions(verdict.word),
        "base": verdict.base if form else None,
        "form": form,
        "mark": lexicon.mark(verdict.word),
        "fit": lexicon.is_fit(verdict.word),
    }


def _lines(lexicon: Lexicon, verdict: Verdict, typed: str) -> list[str]:
    if verdict.offensive:
        return [_("That word is offensive. Neither game takes it.")]
    word, meaning = lexicon.capitals(verdict.word), lexicon.meaning(verdict.word)
    headline = _("{word}, {meaning}") if lexicon.form(verdict.word) else _("{word}: {meaning}")
    return [
        *filter(None, [same_letters_note(typed, lexicon)]),
        headline.format(word=word, meaning=meaning) if meaning else word,
        "  " + _("Letraplay: {answer}").format(answer=_answer(lexicon, verdict, wordspot=False)),
        "  " + _("WordSpot: {answer}").format(answer=_answer(lexicon, verdict, wordspot=True)),
    ]


def _answer(lexicon: Lexicon, verdict: Verdict, *, wordspot: bool) -> str:
    why = explain(verdict, wordspot=wordspot)
    if not why:
        return _("yes")
    if suggestions := lexicon.suggestions(verdict.word, wordspot=wordspot):
        return _("no. {why} Try {words}.").format(why=why, words=", ".join(map(lexicon.capitals, suggestions)))
    return _("no. {why}").format(why=why)
