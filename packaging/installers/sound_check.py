"""Records the installed program's sounds from a null audio device, and finds each of ours in the recording."""

import math
import wave
from array import array
from itertools import pairwise
from operator import mul
from pathlib import Path

from installers.debian_root import DebianRoot
from installers.project import ROOT
from installers.shell import need_packages, note, require, running, self_test, wait_for
from make_sounds import RATE

_FORMAT = {"format": "s16le", "rate": RATE, "channels": 1}
# A sound starts at its first sample above this height, after a fifth of a second below it.
_AUDIBLE, _GAP = 300, RATE // 5
# The last hundredth of a second, which is too faint to count in a correlation.
_END = RATE // 100
# 1 is the same wave. Two different sounds of ours stay far below this.
_SAME = 0.9


def check(system: DebianRoot, display: str, sounds: Path) -> None:
    need_packages("pulseaudio", "pulseaudio-utils")
    runtime = system.folder / "run/pulse"
    runtime.mkdir()
    # PulseAudio closes its own folder to others, so the player's socket lies outside it.
    home = {"HOME": str(runtime / "home"), "XDG_RUNTIME_DIR": str(runtime / "home")}
    (runtime / "home").mkdir(mode=0o700)
    socket, raw = runtime / "socket", runtime / "recording"
    # A sink that rewinds hides the start of each sound from its monitor.
    sink = " ".join(["module-null-sink", "norewinds=1", *(f"{name}={value}" for name, value in _FORMAT.items())])
    door = f"module-native-protocol-unix socket={socket} auth-anonymous=1"
    with running("pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm", "-L", sink, "-L", door, env=home):
        wait_for("PulseAudio", socket.exists)
        options = [f"--{name}={value}" for name, value in _FORMAT.items()]
        with running("parec", f"--server={socket}", "-d", "null.monitor", "--latency-msec=20", *options, raw, env=home):
            wait_for("the recording", lambda: raw.exists() and raw.stat().st_size)
            env = {"DISPLAY": display, "PULSE_SERVER": "/run/pulse/socket", "LETTERFIELD_PLAY_SOUNDS": "1"}
            self_test("the .deb, with sound,", system.run("letterfield", "--self-test", env=env, player=True))
    recording, kept = array("h", raw.read_bytes()), ROOT / "build/sounds.wav"
    kept.parent.mkdir(exist_ok=True)
    with wave.open(str(kept), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(recording)
    scores = {file.stem: likeness(samples_of(file), recording) for file in sorted(sounds.glob("*.wav"))}
    listing = ", ".join(f"{name} {score:.2f}" for name, score in scores.items())
    require(min(scores.values()) >= _SAME, f"not every sound is in {kept}: {listing}")
    note(f"every sound is in {kept}: {listing}")


def samples_of(file: Path) -> "array[int]":
    with wave.open(str(file)) as sound:
        return array("h", sound.readframes(sound.getnframes()))


def likeness(sound: "array[int]", recording: "array[int]") -> float:
    """The best correlation of the sound with what follows any silence in the recording. 0 if its end is lost."""
    last = max(index for index, height in enumerate(sound) if height)
    sound = sound[_starts(sound)[0] : last]

    def correlation(start: int) -> float:
        heard = recording[start : start + len(sound)]
        if not any(heard[len(sound) - _END :]):
            return 0.0
        return sum(map(mul, sound, heard)) / (math.hypot(*sound) * math.hypot(*heard))

    return max((correlation(start + slip) for start in _starts(recording) for slip in range(-2, 3)), default=0.0)


def _starts(samples: "array[int]") -> list[int]:
    audible = [index for index, height in enumerate(samples) if abs(height) > _AUDIBLE]
    return [index for before, index in pairwise([-_GAP, *audible]) if index - before >= _GAP]
