"""French by ear. X stands for the sound of CH."""

from letterfield.lexicon.sounds.rules import Sounds

SOUNDS = Sounds(
    by_ear=(
        (r"(?<=..)[SX]$", r""),
        (r"(?<=..)[TDP]$", r""),
        (r"X", r"KS"),
        (r"PH", r"F"),
        (r"S?CH|SH", r"X"),
        (r"H", r""),
        (r"TION", r"SSION"),
        (r"(?<=[AEIOU])S(?=[AEIOU])", r"Z"),
        (r"C(?=[EIY])", r"S"),
        (r"C?QU|[CQ]", r"K"),
        (r"GE(?=[AO])|G(?=[EIY])", r"J"),
        (r"GU(?=[EI])", r"G"),
        (r"Y", r"I"),
        (r"E?AU", r"O"),
        (r"M(?=[BP])", r"N"),
        (r"[AE]I", r"E"),
        (r"OE?U(?=[RFD])|OEU", r"EU"),
        (r"EN(?![AEIOUN])", r"AN"),
        (r"(?<=..)E[RZ]$", r"E"),
        (r"(.)\1+", r"\1"),
    ),
    alike="BD BP DT GK FV MN SZ JX",
    half_vowels="Y",
)
