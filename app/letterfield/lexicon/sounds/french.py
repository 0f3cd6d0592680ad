"""French by ear. X stands for the sound of CH, and U for those of U, OU and W. A last E is dropped, heard or not."""

from letterfield.lexicon.sounds.rules import Sounds

SOUNDS = Sounds(
    by_ear=(
        # Words that are not said as they are written.
        (r"^MONSIEUR", "MESSIEU"),
        (r"(?<=^F)EMM|(?<=..)EMM(?=ENT$)", "AM"),
        (r"^OIGNON", "OGNON"),
        (r"^LONGT", "LONT"),
        (r"^SECOND", "SEGOND"),
        (r"(?<=AUTO)MN|(?<=DA)MN", "N"),
        (r"(?<=COM)P(?=T)|(?<=^SE)P(?=T)|(?<=BA)P(?=T)|(?<=CUL)P(?=T)|G(?=TS?$)", ""),
        (r"CH(?=[LNR]|OR[AE]|OEUR|ESTR)", "K"),
        (r"^(VIL|MIL|TRANQUIL)L", r"\1"),
        # Silent endings.
        (r"AIENT$", "AI"),
        (r"(?<=..)[SX]$", ""),
        (r"(?<=..)[TDP]$|(?<=N)[CG]$|(?<=[MB]A)C$|(?<=OM)B$|(?<=[TS]I)L$", ""),
        (r"(?<=..)E[RZ]$", "E"),
        # Consonants.
        (r"^EXH?(?=[AEIOU])", "EGZ"),
        (r"XC(?=[EI])|CC(?=[EI])|X", "KSS"),
        (r"PH", "F"),
        (r"S?CH|SH", "X"),
        (r"(?<!S)T(?=ION|IEL|IEUX?$|IEN[CT])", "SS"),
        (r"H", ""),
        (r"(?<=[AEIOUY])S(?=[AEIOUY])", "Z"),
        (r"C(?=[EIY])", "S"),
        (r"C?QU|[CQ]", "K"),
        (r"GE(?=[AO])|G(?=[EIY])", "J"),
        (r"GU(?=[EI])", "G"),
        # For a while Y is the sound in FILLE and CRAYON, and nothing else.
        (r"Y(?![AEIOU])", "I"),
        (r"(?<=[AEU])I(LL|L$)", "Y"),
        (r"ILL", "IY"),
        (r"GN", "NY"),
        (r"(?<=[AO])Y(?=[AIOU]|E.)", "IY"),
        # Vowels.
        (r"M(?=[BP])|(?<=[AIOU])M$", "N"),
        (r"([AE]I|(?<![AEO])U)N(?![AEIOUNY])", "IN"),
        (r"(?<!I)EN(?![AEIOUNY])", "AN"),
        (r"OI(?!N(?![AEIOU]))", "UA"),
        (r"E?AU", "O"),
        (r"[AE]I|O?EU|(?<=K)UE(?=Y)|OE", "E"),
        (r"OU|W", "U"),
        (r"Y", "I"),
        (r"(.)\1+", r"\1"),
        (r"(?<=..)E$", ""),
    ),
    alike="BD BP DT GK FV MN SZ JX CS CK GJ KQ PQ",
    half_vowels="Y",
)
