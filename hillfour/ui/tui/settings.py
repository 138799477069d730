"""Settings: how the full screen looks."""

from dataclasses import replace
from functools import partial

from hillfour.page.sentences import WEZTERM
from hillfour.stack.boxes import ListBox, Row
from hillfour.stack.offers import Action
from hillfour.ui.display.view import View


class SettingsList(ListBox):
    title = "Settings"

    def __init__(self, view: View, restyle: Action, switch_pixels: Action) -> None:
        super().__init__(view.stack)
        self._look = view.look
        self._restyle = restyle
        self._switch_pixels = switch_pixels

    def introduction(self) -> str:
        return f"Pixels are off. {WEZTERM}" if self._look.abilities.wezterm else self.text

    def rows(self) -> list[Row]:
        look = self._look
        animated = self.profile.settings.chosen.animation
        characters = "Unicode" if look.unicode else "ASCII"
        rows = [
            Row("Theme", partial(self._switch, look.switch_theme), look.palette.theme),
            Row("Animation", self._switch_animation, "on" if animated else "off"),
            Row("Characters", partial(self._switch, look.switch_unicode), characters),
        ]
        if look.may_have_pixels:
            rows.append(Row("Pixels", self._switch_pixels, "on" if look.pixels else "off"))
        return rows

    def _switch(self, switch: Action) -> None:
        switch()
        self._restyle()

    def _switch_animation(self) -> None:
        settings = self.profile.settings
        settings.change(replace(settings.chosen, animation=not settings.chosen.animation))
