"""Finds the verb of a form that hunspell-es spells out whole and unmarked, as it does for irregular verbs."""

import re
from collections import Counter
from collections.abc import Collection, Iterable

from letterfield.lexicon.forms import Form

INFINITIVE_ENDINGS = ("ar", "er", "ir", "ír")

_WITHOUT_ACCENTS = str.maketrans("áéíóú", "aeiou")
# Roots and endings are written without accents, which move when a pronoun is attached.
_PERSON = "(?:s|mos|is|n)?"
_FUTURE = f"(?:e|as?|emos|eis|an|ia{_PERSON})"
_PAST = f"(?:i|iste|io|imos|isteis|ieron|ie(?:r[ae]|se){_PERSON})"
_PRONOUNS = "(?P<pronouns>(?:me|te|se|nos|os)?(?:l[aeo]s?)?)"
_ENDING = re.compile(
    rf"(?:(?:[ae]|aba|ia|a(?:r[ae]|se)){_PERSON}|[aei]r{_FUTURE}|{_PAST}|o|is|aste|asteis|aron|[ae]mo(?=nos)"
    rf"|(?:a|ie)ndo|[aei][dr]|(?P<participle>[ai]d[oa]s?)){_PRONOUNS}"
)
_IRREGULAR_ROOTS = {
    "acaecer": "acaezc",
    "acontecer": "acontezc",
    "advertir": "adviert",
    "alzar": "alc",
    "andar": "anduv",
    "antojar": "antoj",
    "caber": "quep",
    "concernir": "conciern",
    "criar": "cri",
    "desandar": "desanduv",
    "descolorir": "descolor",
    "desvaír": "desva",
    "erguir": "irg irgu yerg yergu",
    "errar": "yerr",
    "estar": "estuv",
    "fiar": "fi",
    "guiar": "gui",
    "haber": "hub habr hay",
    "hacer": "hag hac",
    "henchir": "hinch",
    "jugar": "jueg juegu jugu",
    "liar": "li",
    "oler": "huel",
    "oír": "o oig oy",
    "poder": "pued pud podr",
    "preterir": "pretir",
    "probar": "prueb",
    "recordar": "recuerd",
    "rehenchir": "rehinch",
    "servir": "sirv",
    "soler": "suel",
    "valer": "valg",
}
# Verbs too short to have a root, and forms that take no regular ending.
_WHOLE_FORMS = {
    verb: re.compile(f"(?:{forms}){_PRONOUNS}")
    for verb, forms in {
        "ser": f"soy|eres|es$|sos|somos|sois|son|(?:era|sea|fuer[ae]|fuese){_PERSON}|fu(?:i|iste|e|imos|isteis|eron)"
        f"|ser{_FUTURE}?|siendo|(?P<participle>sido)",
        "ir": f"voy|(?:va|iba|vaya){_PERSON}$|vayan?|va(?:ya)?mo(?=nos)|ve(?=te)|yendo|id$|ir{_FUTURE}?",
        "dar": f"doy|(?:da|daba){_PERSON}|de(?:s|mos?|is|n|(?=me|nos|le|sel))|d{_PAST}|dar{_FUTURE}?|dando|dad",
        "decir": f"di(?=[mnsl][aeo])|dir{_FUTURE}",
        "estar": "estoy",
        "haber": "he$|ha[sn]?$|hemos|hay$",
        "hacer": "hice|hizo|haz",
        "huir": "hui$",
        "ver": "vi$|vio$|ves?$|veis",
    }.items()
}
# COMPÓN and DETÉN, and with vos COMPONÉ and DETENÉ.
_IMPERATIVES = {"pon": "poner", "ten": "tener", "ven": "venir", "haz": "hacer", "pone": "poner", "tene": "tener"}
_IMPERATIVES |= {"veni": "venir", "hace": "hacer", "deci": "decir", "sali": "salir", "ve": "ver"}
# With fewer forms than this, an infinitive only happens to look like some other words.
_FEWEST_FORMS = 12
_SHORTEST_WITH_ROOT = 4
_FUTURE_SUBJUNCTIVE = re.compile(r"(?:a|[iyju]e)re(?:s|is|n)?$|[áé]remos$")
_WITH_VOS = {"ar": ("á", "ás"), "er": ("é", "és")}


class Verbs:
    """`unmarked` is every stem without flags, and `conjugated` the infinitives whose flags give their forms."""

    def __init__(self, unmarked: Collection[str], conjugated: Iterable[str]) -> None:
        self._conjugated = _by_root(conjugated)
        self._infinitives = set(self._conjugated.values())
        listed = _by_root(word for word in unmarked if word.endswith(INFINITIVE_ENDINGS))
        counts = Counter(found[0] for word in unmarked if (found := _parse(without_accents(word), listed)))
        self._spelt_out = {root: verb for root, verb in listed.items() if counts[verb] >= _FEWEST_FORMS}
        self._spelt_out |= {root: verb for verb, roots in _IRREGULAR_ROOTS.items() for root in roots.split()}

    def parse(self, word: str) -> tuple[str, Form] | None:
        """The infinitive and the kind of form, if the word can be taken for a verb form."""
        plain = without_accents(word)
        for verb, forms in _WHOLE_FORMS.items():
            if match := forms.fullmatch(plain):
                return verb, _kind(match)
        for ending, verb in _IMPERATIVES.items():
            if plain.endswith(ending) and (compound := plain.removesuffix(ending) + verb) in self._infinitives:
                return compound, Form.CONJUGATED
        if found := _parse(plain, self._spelt_out):
            return found
        found = _parse(plain, self._conjugated)
        return found if found and found[1] is Form.WITH_PRONOUN else None


def is_unusual(form: str, infinitive: str) -> bool:
    """Whether a form is used only with vos (TENÉS), or is a future subjunctive (COMIERE, but not QUIERE)."""
    root, ending = infinitive[:-2], infinitive[-2:]
    with_vos = ("í",) if infinitive.endswith(("venir", "decir", "ducir")) else _WITH_VOS.get(ending, ())
    if infinitive != "estar" and form.removeprefix(root) in with_vos:
        return True
    return not root.endswith("r") and bool(_FUTURE_SUBJUNCTIVE.search(form))


def _by_root(infinitives: Iterable[str]) -> dict[str, str]:
    return {without_accents(verb[:-2]): verb for verb in infinitives if len(verb) >= _SHORTEST_WITH_ROOT}


def _parse(plain: str, verbs_by_root: dict[str, str]) -> tuple[str, Form] | None:
    for cut in range(len(plain) - 1, 0, -1):
        if plain[:cut] in verbs_by_root and (ending := _ENDING.fullmatch(plain, cut)):
            return verbs_by_root[plain[:cut]], _kind(ending)
    return None


def _kind(match: re.Match[str]) -> Form:
    if match["pronouns"]:
        return Form.WITH_PRONOUN
    return Form.PAST_PARTICIPLE if match.groupdict().get("participle") else Form.CONJUGATED


def without_accents(word: str) -> str:
    return word.translate(_WITHOUT_ACCENTS)
