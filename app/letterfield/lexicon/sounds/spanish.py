"""Spanish by ear, with seseo and yeísmo. C stands for the sound of CH."""

from letterfield.lexicon.sounds.rules import Sounds

SOUNDS = Sounds(
    by_ear=(
        (r"X", r"KS"),
        (r"CH", r"c"),
        (r"C(?=[EI])|Z", r"S"),
        (r"QU(?=[EI])|[CQ]", r"K"),
        (r"c", r"C"),
        (r"G(?=[EI])", r"J"),
        (r"GU(?=[EI])", r"G"),
        (r"^[HG]U(?=[AE])|W", r"U"),
        (r"H", r""),
        (r"V", r"B"),
        (r"LL", r"Y"),
        (r"Y$", r"I"),
        (r"N(?=[BP])", r"M"),
        (r"(.)\1+", r"\1"),
    ),
    alike="BD BP DT GK GJ MN NÑ LR CY",
    half_vowels="Y",
)
