"""What a live table's screen does about its rivals: the HUD, the notes, and the page that has both."""

from table.histories.reader import HistoryReader
from table.protocol.news import News
from tui.games.controls import AnyControls
from tui.games.poker.hud.painter import Hud
from tui.games.poker.stage import PokerStage
from tui.games.scene import Scene
from tui.screens.frame import TableFrame
from tui.screens.rivals.figures import Figures, Sample
from tui.screens.rivals.notebook import Notebook
from tui.screens.rivals.page import RivalsPage, Roster
from tui.visit.link import TableLink

_NO_AIDS = "This table allows no aids, so there is no HUD and notes are hidden."
_KEY_TO_THE_HUD = "HUD: VPIP/PFR/aggression, then hands. A ? means too few to trust."


class Tracker:
    """It does nothing at another game than poker, or at a table with no aids."""

    def __init__(self, screen: TableFrame, link: TableLink, controls: AnyControls) -> None:
        self._screen, self._controls = screen, controls
        self._stage = screen.stage if isinstance(screen.stage, PokerStage) else None
        self._figures = Figures(screen, HistoryReader.of_identity(link.folder, link.who), self._show)
        self._notebook = Notebook(screen, link, controls, self._show)
        self._hud, self._link = Hud(), link
        self._seated: list[str] | None = None
        self._page: RivalsPage | None = None
        # Whom a note was being written about, when this screen took another's place.
        self._interrupted: str | None = None

    @property
    def is_for_this_game(self) -> bool:
        return self._stage is not None

    @property
    def _open_page(self) -> RivalsPage | None:
        return self._page if self._page in self._screen.app.screen_stack else None

    def take_over(self, earlier: "Tracker") -> None:
        self._notebook.drafts = earlier._notebook.drafts
        if (page := earlier._open_page) and page.is_writing:
            self._interrupted = page.chosen

    def follow(self, scene: Scene, news: list[News]) -> None:
        """`news` is what has happened since the last scene."""
        if not self._stage:
            return
        if not scene.snapshot["aids"]:
            self._hide(self._stage)
            return
        if renamings := [each for each in news if each["kind"] in ("renamed", "merged")]:
            self._follow_names(renamings)
        seated = [seat["name"] for seat in scene.seats.values()]
        if renamings or seated != self._seated:
            self._seated, self._stage.hud = seated, self._hud
            self._notebook.fetch()
            self._show()
        if self._screen.holecard.preferences.hud or self._open_page:
            self._figures.follow(scene)
        if self._interrupted:
            self._push_page(scene, self._interrupted, to_write=True)
            self._interrupted = None

    def _hide(self, stage: PokerStage) -> None:
        if stage.hud:
            stage.hud = self._seated = None
            stage.redraw()
        if self._open_page:
            self._controls.ignore_typing()
            self._screen.come_to_front()

    def _follow_names(self, renamings: list[News]) -> None:
        self._notebook.follow_names(renamings)
        for change in renamings:
            if self._page and self._page.chosen == change["name"]:
                self._page.chosen = change["other"]

    def _show(self) -> None:
        hud, figures = self._hud, self._figures.by_name
        hud.shows_figures = self._screen.holecard.preferences.hud and figures is not None
        hud.figures, hud.notes = figures or {}, self._notebook.notes
        self._screen.stage.redraw()
        if (page := self._open_page) and self._screen.scene:
            page.show(self._roster(self._screen.scene))

    def _roster(self, scene: Scene) -> Roster:
        own = scene.me["seat"] if scene.me else 0
        seats = sorted(scene.seats.values(), key=lambda seat: seat["seat"] < own)
        names = [seat["name"] for seat in seats if seat["name"] != self._link.room.name]
        return Roster(names, self._figures.by_name or {}, Sample.like(scene).title)

    # From the person

    def switch_hud(self) -> None:
        if not (scene := self._scene_with_aids()):
            return
        app = self._screen.holecard
        app.prefer(hud=not app.preferences.hud)
        self.follow(scene, [])
        self._show()
        if not app.preferences.hud:
            self._controls.tell("The HUD is off.")
        else:
            self._controls.tell(
                _KEY_TO_THE_HUD if self._hud.fits else "The HUD needs a larger window. Try p."
            )

    def open_page(self, seat: int | None) -> None:
        """On the rival in that seat. With none, it opens ready for a note to be typed."""
        if not (scene := self._scene_with_aids()):
            return
        notebook, rivals = self._notebook, self._roster(scene).names
        tapped = [scene.seats[seat]["name"]] if seat in scene.seats else []
        last = [self._page.chosen] if self._page and self._page.chosen in (*rivals, *notebook.drafts) else []
        if chosen := next(iter([*tapped, *last, *rivals, *notebook.drafts, *notebook.notes]), None):
            self._push_page(scene, chosen, to_write=seat is None)
        else:
            self._controls.tell("Nobody else is at the table yet.")

    def _push_page(self, scene: Scene, chosen: str, to_write: bool) -> None:
        self._page = RivalsPage(self._notebook, self._roster(scene), chosen, to_write)
        self._screen.app.push_screen(self._page)
        self._figures.follow(scene)
        # They may have been changed on another device.
        self._notebook.fetch()

    def _scene_with_aids(self) -> Scene | None:
        """Where there are none, the person is told so."""
        scene = self._screen.scene
        if scene and not scene.snapshot["aids"]:
            self._controls.tell(_NO_AIDS)
            return None
        return scene
