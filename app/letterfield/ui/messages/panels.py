"""By message: opening a code, starting a game with someone elsewhere, and setting homework."""

from collections.abc import Callable
from functools import partial

from letterfield.core.chance import Chance
from letterfield.core.errors import Refusal
from letterfield.core.games import GAME_TITLES
from letterfield.core.i18n import N_, _, current_language
from letterfield.core.text import MAX_NAME, printable
from letterfield.drawing.text import TOP
from letterfield.drawing.theme import Role
from letterfield.play.homework import letraplay_homework, wordspot_homework
from letterfield.storage.message import Purpose
from letterfield.storage.names import shown_name
from letterfield.storage.profile import Profile
from letterfield.storage.record import AnyGame, Record
from letterfield.ui.kit.boxes import Box, Card, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.inputs import Choice, TextField
from letterfield.ui.kit.label import Label, caption, heading
from letterfield.ui.messages.sending import copy_code, save_code
from letterfield.ui.players.language_picker import language_in_words
from letterfield.ui.shell.stage import Action, Stage
from letterfield.ui.words.list_picker import ListPicker

_HOMEWORK = (
    (N_("Quick Letraplay"), partial(letraplay_homework, quick=True)),
    (N_("Classic Letraplay"), partial(letraplay_homework, quick=False)),
    ("WordSpot", wordspot_homework),
)


class MessagesPanel(Card):
    def __init__(
        self, stage: Stage, paste: Action, open_file: Action, invite: Callable[[str], None], homework: Action
    ) -> None:
        look = stage.look

        def part(title: str, about: str, *buttons: Button) -> Box:
            words = column(look, heading(look, title), caption(look, about, lines=2, align=TOP), gap=2)
            return row(look, (words, 1), *buttons, gap=8)

        paste_button = Button(look, _("Paste it"), paste, fill=Role.FIRST_PLAYER, height=44)
        games = [Button(look, title, partial(invite, game), height=44) for game, title in GAME_TITLES.items()]
        content = column(
            look,
            heading(look, _("Play by message"), size=24),
            part(
                _("Open a code"),
                _("Copy the whole message that you were sent. Pasting it works anywhere in the window."),
                Button(look, _("Open a file…"), open_file, height=44),
                paste_button,
            ),
            part(_("Invite a friend"), _("You take turns to send a short code, by any chat or mail."), *games),
            part(
                _("Homework"),
                _("Give a class one game from your word list. Paste their results here, all at once."),
                Button(look, _("Set homework…"), homework, height=44),
            ),
            row(look, None, Button(look, _("Close"), stage.close_panel, height=44)),
            gap=18,
            pad=(28, 22),
        )
        super().__init__(look, content, width=760)
        self.setFocusProxy(paste_button)


class InvitationPanel(Card):
    """Says what has arrived, and asks who is going to play it."""

    def __init__(self, stage: Stage, record: Record[AnyGame], name: str, accept: Callable[[str], None]) -> None:
        look, message = stage.look, record.message
        assert message
        title = {
            Purpose.TURNS: _("{name} invites you to {game}"),
            Purpose.CHALLENGE: _("{name} challenges you at {game}"),
            Purpose.HOMEWORK: _("Your {game} homework"),
        }[message.purpose]
        sender = printable(shown_name(message.challenger or record.players[record.away_seat or 0].name))
        self._name = TextField(_("Your name"), name, longest=MAX_NAME)
        play = Button(look, _("Play"), lambda: accept(self._name.text().strip()), fill=Role.FIRST_PLAYER, height=44)
        self._name.returnPressed.connect(play.click)
        if message.purpose is Purpose.HOMEWORK:
            play.setEnabled(bool(name))
            self._name.textChanged.connect(lambda text: play.setEnabled(bool(text.strip())))
        content = column(
            look,
            heading(look, title.format(name=sender, game=record.title), size=24),
            *([] if record.language == current_language() else [Label(look, language_in_words(record.language))]),
            caption(look, _("Your name goes with your reply.")),
            self._name,
            row(look, None, Button(look, _("Not now"), stage.close_panel, height=44), play, gap=8),
            pad=(28, 22),
        )
        super().__init__(look, content, width=560)
        self.setFocusProxy(self._name)


class HomeworkPanel(Card):
    def __init__(self, stage: Stage, profile: Profile, chance: Chance) -> None:
        look = stage.look
        self._stage, self._profile, self._chance = stage, profile, chance
        self._key, self._kind = profile.settings.value.word_list, 0
        self._record: Record[AnyGame] | None = None
        self._kinds = Choice(look, [_(label) for label, _make in _HOMEWORK], lambda kind: self._make(self._key, kind))
        self.status = Label(look, size=14, lines=2, align=TOP)
        copied, saved = (
            _("Copied. Give the whole class this one code."),
            _("Saved. Give the whole class this one file."),
        )
        self._buttons = [
            Button(look, _("Save as a file…"), partial(self._give, save_code, saved), height=44),
            Button(look, _("Copy the code"), partial(self._give, copy_code, copied), fill=Role.FIRST_PLAYER, height=44),
        ]
        picker = ListPicker(stage, profile, self._key, lambda key: self._make(key, self._kind))
        buttons = row(look, Button(look, _("Close"), stage.close_panel, height=44), None, *self._buttons, gap=8)
        title = heading(look, _("Set homework"), size=24)
        super().__init__(look, column(look, title, picker, self._kinds, self.status, buttons, pad=(28, 22)), width=600)
        self.setFocusProxy(picker)
        self._make(self._key, self._kind)

    def _make(self, key: str, kind: int) -> None:
        self._key, self._kind, self._record = key, kind, None
        word_list = self._profile.word_list(key)
        try:
            self._record = _HOMEWORK[kind][1](word_list, self._chance) if word_list else None
        except Refusal as refusal:
            self.status.set_text(str(refusal), Role.WARNING)
        else:
            about = _("Each pupil plays the same game, and sends back a code with their result.")
            self.status.set_text(about if word_list else _("Choose a word list."), Role.MUTED)
        self._kinds.show_chosen(kind)
        for button in self._buttons:
            button.setEnabled(self._record is not None)

    def _give(self, give: Callable[[Stage, Record[AnyGame]], bool], done: str) -> None:
        if self._record and give(self._stage, self._record):
            self.status.set_text(done, Role.GOOD)
