"""Spanish by ear, with seseo and yeísmo. C stands for the sound of CH."""

from letterfield.lexicon.sounds.rules import Sounds

SOUNDS = Sounds(
    by_ear=(
        (r"^X", r"S"),
        (r"X(?![AEIOU])", r"S"),
        (r"X", r"KS"),
        (r"SH", r"CH"),
        (r"CH", r"c"),
        (r"C(?=[EI])|Z", r"S"),
        (r"QU(?=[EI])|[CQ]", r"K"),
        (r"c", r"C"),
        (r"G(?=[EI])", r"J"),
        (r"GU(?=[EI])", r"G"),
        # HUEVO is said, and so spelt, GÜEVO; and HIELO is YELO.
        (r"^(H?U|W)(?=E)", r"G"),
        (r"^[HG]U(?=A)|W", r"U"),
        (r"^H?I(?=[AEO])|(?<=[AEOU])I(?=[AEOU])", r"Y"),
        (r"H", r""),
        (r"V", r"B"),
        (r"LL", r"Y"),
        (r"Y$", r"I"),
        (r"(?<=[AU])D$|(?<=O)J$", r""),
        (r"NI(?=[AEO])", r"Ñ"),
        (r"N(?=[BP])", r"M"),
        (r"(.)\1+", r"\1"),
    ),
    alike="BD BP DT GK GJ MN NÑ LR CY",
    half_vowels="Y",
)
