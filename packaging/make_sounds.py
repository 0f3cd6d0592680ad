"""Makes the sounds in resources/sounds/ from sine waves. Run it with: python3 packaging/make_sounds.py"""

import math
import struct
import wave
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[1] / "resources/sounds"
RATE = 24_000
# A wave that starts or stops at once is heard as a click.
ATTACK_SECONDS, RELEASE_SECONDS = 0.006, 0.04
# WORKAROUND (Qt 6.9): through PulseAudio it drops up to 0.35 s from the end of a sound, so silence follows each.
SILENCE_SECONDS = 0.5
# Each overtone, as its multiple of the pitch and its strength.
WOOD = ((1, 1.0), (2, 0.12), (4, 0.08))
FELT = ((1, 1.0), (2, 0.35), (3, 0.1))
GLASS = ((1, 1.0), (2.76, 0.15))
# MIDI numbers, from C5 up the pentatonic scale, in which no two notes clash.
CLIMB = (72, 74, 76, 79, 81, 84, 86, 88)


@dataclass(frozen=True)
class Note:
    pitch: int
    start: float
    seconds: float
    overtones: tuple[tuple[float, float], ...] = WOOD

    def at(self, time: float) -> float:
        """The height of the wave. As on a struck bar, the higher overtones die away first."""
        age = time - self.start
        if not 0 <= age < self.seconds:
            return 0.0
        edge = min(1.0, age / ATTACK_SECONDS, (self.seconds - age) / RELEASE_SECONDS)
        phase = math.tau * 440 * 2 ** ((self.pitch - 69) / 12) * age
        return math.sin(edge * math.pi / 2) ** 2 * sum(
            strength * math.sin(multiple * phase) * math.exp(-(3 + multiple) * age / self.seconds)
            for multiple, strength in self.overtones
        )


# Each sound's peak, as a share of full scale, and its notes.
SOUNDS = {
    **{f"yes-{step}": (0.2, [Note(pitch, 0, 0.22)]) for step, pitch in enumerate(CLIMB)},
    "no": (0.2, [Note(64, 0, 0.14, FELT), Note(60, 0.1, 0.2, FELT)]),
    "token": (0.12, [Note(91, 0, 0.09, GLASS)]),
    "found": (0.24, [Note(76, 0, 0.25), Note(79, 0.08, 0.25), Note(84, 0.16, 0.4)]),
    "victory": (
        0.28,
        [Note(pitch, 0.11 * beat, 0.3) for beat, pitch in enumerate((67, 72, 76, 79))]
        + [Note(pitch, 0.5 + 0.02 * beat, 0.8) for beat, pitch in enumerate((72, 76, 79, 84))],
    ),
}


def samples(peak: float, notes: list[Note]) -> list[int]:
    length = round(RATE * max(note.start + note.seconds for note in notes))
    heights = [sum(note.at(index / RATE) for note in notes) for index in range(length)]
    scale = peak * 32767 / max(map(abs, heights))
    return [round(height * scale) for height in heights] + [0] * round(RATE * SILENCE_SECONDS)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, (peak, notes) in SOUNDS.items():
        values = samples(peak, notes)
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(struct.pack(f"<{len(values)}h", *values))


if __name__ == "__main__":
    main()
