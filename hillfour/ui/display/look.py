"""How the board is drawn: as a flag says, or else Settings, or else as the terminal can bear."""

from dataclasses import dataclass, field, replace

from hillfour.store.profile import Profile
from hillfour.ui.display import abilities as terminal
from hillfour.ui.display.abilities import Abilities
from hillfour.ui.display.flags import Flags
from hillfour.ui.render.palette import Palette


@dataclass
class Look:
    profile: Profile
    abilities: Abilities = field(default_factory=Abilities)
    flags: Flags = field(default_factory=Flags)
    _asked_about_pictures: bool = False

    @property
    def unicode(self) -> bool:
        return _decided(
            self.flags.unicode, self.profile.settings.chosen.unicode, self.abilities.unicode
        )

    @property
    def may_have_pixels(self) -> bool:
        """Nothing that is known so far rules them out."""
        return self.abilities.pictures is not False and bool(self.abilities.cell) and self.unicode

    @property
    def pixels(self) -> bool:
        return self._wants_pixels and self.may_have_pixels and bool(self.abilities.pictures)

    @property
    def palette(self) -> Palette:
        abilities = self.abilities
        return Palette(
            theme=self.profile.settings.chosen.theme or ("light" if abilities.light else "dark"),
            colours=abilities.colours,
            ascii=not self.unicode,
            aspect=self._aspect,
            pixels=abilities.cell if self.pixels else None,
        )

    def first_questions(self) -> str:
        """For the terminal, with the cursor at the start of a line. `hear` takes the answers."""
        asked = terminal.ASK_GLYPH_WIDTH if self.unicode else ""
        if self.abilities.colours and not self.profile.settings.chosen.theme:
            asked += terminal.ASK_BACKGROUND
        if self.abilities.keyboard_protocol is None:
            asked += terminal.ASK_KEYBOARD
        if self.abilities.pictures is None:
            asked += terminal.ASK_NAME
        return asked

    def picture_question(self, about_to_switch: bool = False) -> str:
        """It is asked once, if a yes would be used, and only of a terminal that has had its say.

        tmux would take it for a pane's title.
        """
        wanted = (self._wants_pixels or about_to_switch) and self.abilities.has_answered
        if self._asked_about_pictures or not wanted or not self.may_have_pixels:
            return ""
        self._asked_about_pictures = True
        return terminal.ASK_PICTURES

    def hear(self, answer: str) -> None:
        self.abilities = self.abilities.told(answer)

    def give_up_on_pictures(self) -> None:
        self.abilities = self.abilities._replace(pictures=False)

    def resize(self, cell: tuple[int, int] | None) -> None:
        self.abilities = self.abilities._replace(cell=cell)

    def switch_theme(self) -> None:
        other = "light" if self.palette.theme == "dark" else "dark"
        self.profile.settings.change(replace(self.profile.settings.chosen, theme=other))

    def switch_unicode(self) -> None:
        """Going back to the guess forgets the choice, which might not suit the next terminal."""
        wanted = not self.unicode
        kept = None if wanted == self.abilities.unicode else wanted
        self.flags = self.flags._replace(unicode=None)
        self.profile.settings.change(replace(self.profile.settings.chosen, unicode=kept))

    def switch_pixels(self) -> None:
        """As with characters, going back to the guess forgets the choice."""
        wanted = not self.pixels
        kept = None if wanted == self.abilities.pictures_tried else wanted
        self.flags = self.flags._replace(pixels=None)
        self.profile.settings.change(replace(self.profile.settings.chosen, pixels=kept))

    @property
    def _wants_pixels(self) -> bool:
        chosen = self.profile.settings.chosen.pixels
        guess = self.abilities.pictures_tried
        return _decided(self.flags.pixels, chosen, guess)

    @property
    def _aspect(self) -> float:
        width, height = self.abilities.cell or (1, 0)
        if 1.5 <= height / width <= 3:
            return round(height / width * 20) / 20
        return Palette.aspect


def _decided(flag: bool | None, setting: bool | None, guess: bool) -> bool:
    if flag is not None:
        return flag
    return guess if setting is None else setting
