"""How the board is drawn: as a flag says, or else Settings, or else as the terminal can bear."""

from dataclasses import dataclass, field, replace

from hillfour.session.profile import Profile
from hillfour.ui.display import abilities as terminal
from hillfour.ui.display.abilities import Abilities
from hillfour.ui.display.flags import Flags
from hillfour.ui.render.palette import Palette


@dataclass
class Look:
    profile: Profile
    abilities: Abilities = field(default_factory=Abilities)
    flags: Flags = field(default_factory=Flags)

    @property
    def unicode(self) -> bool:
        for choice in self.flags.unicode, self.profile.settings.unicode:
            if choice is not None:
                return choice
        return self.abilities.unicode

    @property
    def palette(self) -> Palette:
        theme = self.profile.settings.theme or ("light" if self.abilities.light else "dark")
        return Palette(theme, self.abilities.colours, not self.unicode, aspect=self._aspect)

    @property
    def questions(self) -> str:
        """For the terminal, with the cursor at the start of a line. `hear` takes the answers."""
        asked = terminal.ASK_GLYPH_WIDTH if self.unicode else ""
        if self.abilities.colours and not self.profile.settings.theme:
            asked += terminal.ASK_BACKGROUND
        if self.abilities.keyboard_protocol is None:
            asked += terminal.ASK_KEYBOARD
        return asked

    def hear(self, answer: str) -> None:
        self.abilities = self.abilities.told(answer)

    def resize(self, cell: tuple[int, int] | None) -> None:
        self.abilities = replace(self.abilities, cell=cell)

    def switch_theme(self) -> None:
        other = "light" if self.palette.theme == "dark" else "dark"
        self.profile.change_settings(replace(self.profile.settings, theme=other))

    def switch_unicode(self) -> None:
        """Going back to the guess forgets the choice, which might not suit the next terminal."""
        wanted = not self.unicode
        kept = None if wanted == self.abilities.unicode else wanted
        self.flags = replace(self.flags, unicode=None)
        self.profile.change_settings(replace(self.profile.settings, unicode=kept))

    @property
    def _aspect(self) -> float:
        width, height = self.abilities.cell or (1, 0)
        if 1.5 <= height / width <= 3:
            return round(height / width * 20) / 20
        return Palette.aspect
