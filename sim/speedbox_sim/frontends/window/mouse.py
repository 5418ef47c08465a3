"""The mouse: it presses the buttons on the case, and touches the targets on the panel."""

import pygame
from pygame import Rect, Vector2

from speedbox.base.keys import KEYS_PER_SEAT, LEFT, MENU, RIGHT, SLOTS, TOUCH
from speedbox.engine import touches
from speedbox.engine.prompts import ASK_TO_PASS
from speedbox.play.felt import places, shows, targets
from speedbox.play.felt.targets import Target
from speedbox_sim.build.art.felt.places import boxes
from speedbox_sim.frontends.sitting import Sitting
from speedbox_sim.frontends.window import ranks
from speedbox_sim.frontends.window.glass import Glass
from speedbox_sim.frontends.window.view import View

_DRAG_PIXELS = 10
_ANY_KEY = 0


class Mouse:
    def __init__(self, sitting: Sitting, view: View) -> None:
        self._sitting = sitting
        self._device = sitting.device
        self._view = view
        self._held: list[int] = []
        self._dragged: tuple[Glass, Vector2, Target] | None = None

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._press(event.pos, event.button == pygame.BUTTON_RIGHT)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._drop(event.pos)
            while self._held:
                self._sitting.release(("mouse", self._held.pop()))

    def _press(self, position: tuple[int, int], is_right: bool) -> None:
        app, glasses = self._device.app, self._view.glasses
        self._hold(self._view.key_at(position), is_right)
        for number, glass in enumerate(glasses):
            if not app or not glass.area.collidepoint(position):
                continue
            point = Vector2(glass.on_panel(position))
            if app.sleep.asleep or (app.screen.name == "table" and app.screen.mode.watched):
                self._hold(_ANY_KEY)
            elif app.screen.name == "table":
                seat = number if len(glasses) > 1 else app.navigator.driver
                self._touch_felt(glass, point, seat, is_right)
            else:
                self._hold(self._key_on_page(point))

    def _hold(self, key: int | None, is_right: bool = False) -> None:
        """A mouse cannot hold two buttons, so a right click makes the chord: an aim or a pass."""
        if key is None:
            return
        first, keys = key - key % KEYS_PER_SEAT, [key]
        if is_right and key != MENU:
            keys = [first + RIGHT, key if key - first < SLOTS else first + LEFT]
        for each in keys:
            self._sitting.press(("mouse", each), each)
        self._held += keys

    def _key_on_page(self, point: Vector2) -> int | None:
        width, height, (x, y) = self._device.board.WIDTH, self._device.board.HEIGHT, point
        as_faced = ((x, y), (y, width - x), (width - x, height - y), (height - y, x))
        for facing, *area, key, _name in self._device.app.screen.scene.targets:
            if Rect(area).collidepoint(as_faced[facing]):
                return int(key)
        return None

    def _touch_felt(self, glass: Glass, point: Vector2, seat: int, is_right: bool) -> None:
        """What players share is for the one who may slap, or else for the mouse's `seat`."""
        for rank, cell, _ in ranks.offered(self._device):
            if cell.collidepoint(point):
                return self._touch(rank, rank.gesture)
        offered = targets.targets(self._device.app.screen.view)
        slappers = {each.seat for each in offered if each.kind == targets.SLAP}
        under = [each for each in offered if self._area(each).collidepoint(point)]
        if not under:
            return
        target = min(under, key=lambda each: (each.seat not in slappers, each.seat != seat))
        if is_right and target.kind == targets.PILE:
            self._touch(target, touches.PASS)
        elif len(target.drops) < 2:
            self._touch(target, target.gesture)
        elif is_right:
            self._hold(
                self._first_key(target) + target.place % places.PER_SEAT // places.PER_CARD, True
            )
        else:
            self._dragged = glass, point, target

    def _drop(self, position: tuple[int, int]) -> None:
        dragged, self._dragged = self._dragged, None
        if not dragged or self._device.screen != "table":
            return
        glass, start, target = dragged
        end = Vector2(glass.on_panel(position))
        pile = min(target.drops, key=lambda place: end.distance_to(self._box(place).center))
        is_aimed = end.distance_to(start) >= _DRAG_PIXELS
        self._touch(target, target.drops[pile] if is_aimed else target.gesture)

    def _first_key(self, target: Target) -> int:
        return 0 if self._device.app.screen.view.scene.swapped else target.seat * KEYS_PER_SEAT

    def _touch(self, target: Target, gesture: int) -> None:
        self._sitting.touch(TOUCH * (self._first_key(target) // KEYS_PER_SEAT + 1) + gesture)

    def _area(self, target: Target) -> Rect:
        """`ranks` has its own places, and a panel draws Pass only while it asks for one."""
        values, place = self._device.app.screen.view.scene.values, target.place
        if target.kind == targets.RANK or (
            target.kind == targets.PASS and values[place] != ASK_TO_PASS
        ):
            return Rect()
        is_heap = target.kind == targets.PILE and values[place] == shows.GONE
        return self._box(place - places.PILE + places.HEAP if is_heap else place)

    def _box(self, place: int) -> Rect:
        name = self._device.app.screen.view.scene.name()
        return Rect(boxes(self._device.board.ART, name).get(place, Rect()))
