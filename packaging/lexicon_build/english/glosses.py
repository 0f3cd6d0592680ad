"""Cuts WordNet's glosses down to a phrase, and says which are not fit for a child or would not help one."""

import re
from collections.abc import Mapping

from lexicon_build.english.wording import echo
from lexicon_build.english.wordnet import Part, Sense

_LONGEST = 110
# The SCOWL size beyond which a word is too hard to explain another.
_HARDEST = 40

_RUDE_USAGES = frozenset({"obscenity", "ethnic_slur", "disparagement", "derogation"})
_RUDE_GLOSS = re.compile(
    r"\b(obscene|vulgar|offensive|derogatory|disparaging|pejorative|insulting|contemptuous) (term|word|slang|name)"
    r"|\bslur\b|^street name|\bterms? of (abuse|contempt|disparagement)|\((offensive|derogatory|pejorative)",
    re.I,
)
_SEXUAL = (
    r"sexual(?! maturity| reproduction)\w*|sex (acts?|organs?|appeal|partners?)|ha(ve|s|ving) sex|intercourse"
    r"|copulat(?!ive)\w+|coit\w+|masturbat\w+|genital\w*|penis|phall(us|ic)|vagina\w*|vulva|clitor\w+|testic\w+"
    r"|scrotum|anus|anal(?! (and dorsal )?fins?)|semen|orgasm\w*|erotic\w*|porno\w*|prostitut\w+|brothel|pimp|harem"
    r"|lewd\w*|lascivious\w*|lust(ful)?|lecher\w*|libid\w+|carnal|promiscu\w+|unchaste|rape[sd]?|incest\w*"
    r"|adulter(y|er|ess|ous)|fornicat\w+|seduc(e[sr]?|tive|tion)|voluptuous\w*|bosom(ed)?|nudity|striptease"
)
_DEMEANING = (
    r"mental(ly)? (retard|defici|defect)\w+|subnormal (intell|mental)\w+|feebleminded\w*|lunatics?|insane person"
    r"|effemina\w+|uncivili[sz]ed|savages|primitive (people|person)s?|heathens?|eskimos?|gyps(y|ies)|mixed blood"
    r"|(ugly|unattractive|untidy|scolding|tempered|looking|feeble) (old )?(woman|girl)|practices homosexuality"
    r"|homosexuality between|mental age of|illegitimate offspring|colored (person|people)"
)
_GRIM = r"heroin|cocaine|marijuana|amphetamine|suicide|homosexual\w*|pubic|buttocks"
# A word that means one of these is marked sensitive.
_FOR_ADULTS = re.compile(rf"\b({_SEXUAL}|{_DEMEANING}|{_GRIM})\b", re.I)

_DRUGS = (
    r"drugs?|narcotics?|opium|opiates?|morphine|cannabis|hashish|hallucinogen\w*|psychoactive|addict\w*|sedatives?"
    r"|inject\w*|tobacco|cigar\w*|nicotine|smokers?|snuff"
)
_DRINK = (
    r"alcohol\w*|liquors?|liqueurs?|whiske?y|vodka|gin|rum|brandy|beers?|ale|wines?|cocktails?|vermouth|drunk\w*"
    r"|intoxica\w+|inebri\w+|carous\w+|taverns?|saloons?|barrooms?|gambl\w+"
)
_VIOLENCE = (
    r"kill\w*|murder\w*|slay\w*|slaughter\w*|assassin\w*|massacr\w+|execut(ed|ions?|ioners?)|to death|hanged|behead\w*"
    r"|tortur\w+|mutilat\w+|maim\w*|strangl\w+|stab(s|bed|bing)?|flog\w*|whipping|corpses?|dead bod\w+|gunfire"
    r"|shooting|terroris\w+|bloodshed|castrat\w+|slave\w*|enslav\w+|abortion\w*|weapons?"
)
_BODY = (
    r"sex|breasts|nipples?|naked|nude|underpants|uter(us|ine)|ovar(y|ies)|test[ei]s|sperm\w*|menstru\w+|rect(um|al)"
    r"|hemorrhoid\w*|urin\w+|feces|fecal|excrement|defecat\w+|contracepti\w+|virgin(s|ity)?|mistress|amorous\w*|obscen\w+|indecen\w+"
)
_BELITTLING = (
    r"stupid\w*|idiot\w*|fools?|insan\w+|crazy|mentally|deform\w+|crippl\w+|dwarfs?|midgets?|ugly|obese|abnormal\w*"
    r"|fat (person|man|woman)|despicable|contemptible|worthless|inferior|primitive|barbar\w+|pagans?|infidels?"
    r"|negro\w*|orientals?|racial\w*|(black|white) (person|people|man|woman)|jews?|indians|foreign(ers| soldiers)"
    r"|illegitimate|unmanly|womanish|peasants?|aborigin\w+"
)
_UNFIT = re.compile(rf"\b({_DRUGS}|{_DRINK}|{_VIOLENCE}|{_BODY}|{_BELITTLING})\b", re.I)

_RELATING = re.compile(
    r"^(of or )?(relating|pertaining) to( or (of the nature of|characteristic of|involving|resembling))? (?!or )"
)
# What some glosses open with in place of a meaning: "used of meat; cut into pieces".
_USAGE_NOTE = re.compile(
    r"^((used|especially|used especially|chiefly|of) [^;]*|informal terms?); "
    r"|^(informal|archaic|alternative) (terms?|names?) (for|referring to) "
)
_CUT_OFF = re.compile(
    r"^(of|used|especially|usually|often|see|or|and|as|e\.g|not used)\b|[()\"]|\b(e\.g|i\.e|etc)\b"
    r"|\b(a|an|the|and|or|as|than|that|which|especially|usually|is|are|very|such)$"
)


def shortened(sense: Sense) -> str:
    text = re.split(r'[;:,]? *"', sense.gloss)[0]
    text = re.sub(r" *\([^()]*\)", "", text).strip()
    text = _USAGE_NOTE.sub("", _RELATING.sub("to do with ", text))
    text = text.split(";")[0].replace("`", "'").strip(" ,:.")
    if sense.part is Part.VERB and text and not text.startswith("to "):
        text = f"to {text}"
    if len(text) > _LONGEST:
        breaks = [m.start() for m in re.finditer(r":|,? (especially|usually) |, (which|having) ", text)]
        text = text[: max((place for place in breaks if 40 <= place <= _LONGEST), default=None)]
    return text


def is_rude(sense: Sense) -> bool:
    return bool(sense.usages & _RUDE_USAGES or _RUDE_GLOSS.search(sense.gloss))


def is_for_adults(sense: Sense) -> bool:
    return bool(_FOR_ADULTS.search(shortened(sense)))


def is_harmless(sense: Sense) -> bool:
    """Whether the whole gloss, examples apart, keeps clear of sex, drugs, drink, violence and insult."""
    gloss = sense.gloss.split('"')[0]
    return not (is_rude(sense) or _FOR_ADULTS.search(gloss) or _UNFIT.search(gloss))


def is_helpful(word: str, text: str, sizes: Mapping[str, int]) -> bool:
    """Whether a shortened gloss is whole, does not go round in a circle, and is in words that a reader knows."""
    if not 2 < len(text) <= _LONGEST or _CUT_OFF.search(text) or echo(word, text):
        return False
    used = [each.upper() for each in re.findall(r"\b[a-z]{3,}\b", text)]
    # BLACKEN and PROFESSORIAL are little more than BLACK and PROFESSOR, but RAINCOAT is more than RAIN.
    if any(len(each) > 4 and word.startswith(each[:-1]) and len(word) - len(each) < 4 for each in used):
        return False
    return all(sizes.get(each, 100) <= _HARDEST for each in used)
