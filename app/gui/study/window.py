"""Leads one participant through a study, from wherever their files say that they are."""

from collections.abc import Callable, Sequence
from functools import partial

from PyQt5 import sip
from PyQt5.QtCore import Qt
from PyQt5.QtGui import QCloseEvent, QKeyEvent
from PyQt5.QtWidgets import QApplication

from app.bench.sitting import MOST_RATINGS
from app.errors import MISTAKES
from app.gui.commands import saving
from app.gui.commands.actions import Actions
from app.gui.commands.command import Host
from app.gui.dialogs.messages import Choices, show_error, warn
from app.gui.icons import application_icon
from app.gui.safeguards import FileWatch
from app.gui.state.look import Look
from app.gui.state.work import stop_all_jobs
from app.gui.study.commands import BETWEEN_SITTINGS, IN_A_SITTING
from app.gui.study.screens import Questions, Ranking, Screen
from app.gui.study.sitting import SittingScreen, StudyDesk
from app.gui.widgets.controls import discard
from app.gui.widgets.keys import latin_of
from app.session import NotSavedError
from app.study.participant import Participant, Step, has_ended
from app.study.rescue import Rescued, restore
from patterns.design import Design
from patterns.system.language import _


class StudyWindow(Host):
    def __init__(self, participant: Participant) -> None:
        self._part = participant.place.part
        super().__init__(StudyDesk(participant.sit(self._part)))
        self.participant = participant
        self._seated = self._free_to_close = False
        self.setWindowIcon(application_icon())
        self.setMinimumSize(880, 520)
        self.resize(QApplication.primaryScreen().availableSize())
        self.setWindowState(Qt.WindowState.WindowMaximized)
        self._file_watch = FileWatch(self.desk, self)
        self.desk.changed.connect(self._refresh)
        self.desk.failed.connect(self._report)
        # Queued, since the menu that asked for it is among the things that are rebuilt.
        self.desk.language_changed.connect(self._build, Qt.ConnectionType.QueuedConnection)  # type: ignore[call-arg]
        self._build()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.commands.press(latin_of(event), repeated=event.isAutoRepeat())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._free_to_close or saving.is_safe(self.desk.session):
            self._free_to_close = True
            self._clear()
            self._file_watch.stop()
            stop_all_jobs()
            self.desk.close()
            return
        event.ignore()
        if self.desk.session.rescue_path:
            # Save As would take the sitting out of the study.
            text = _(
                "The latest scores are not in the study's folder. Laran has kept a copy, and will"
                " offer it when this participant is next run on this computer."
            )
            warn(self, text, {_("Leave Anyway"): self._quit, _("Cancel"): None})
        else:
            saving.leave_safely(self, self._quit)

    def offer_rescued(self, copies: Sequence[Rescued]) -> None:
        """Offer to put each copy back into the study. One that is put off stays on offer."""
        if not copies:
            return
        copy, rest = copies[0], copies[1:]

        def put_back() -> None:
            self.desk.session.close()
            try:
                restore(self.participant, copy)
            finally:
                self.desk.replace_session(self.participant.sit(self.participant.place.part))
            self.offer_rescued([other for other in rest if other.part != copy.part])

        def delete() -> None:
            copy.path.unlink(missing_ok=True)
            self.offer_rescued(rest)

        text = _(
            "Please call the researcher. Laran kept a copy of “{name}” when it could not be saved."
            "\n\nScores in the copy: {copy}\nScores in the study's folder: {study}"
        ).format(name=copy.title, copy=copy.scores, study=copy.scores_in_study)
        choices: Choices = {
            _("Carry On from the Copy"): partial(self._attempt, put_back),
            _("Delete It"): partial(self._attempt, delete),
            _("Later"): partial(self.offer_rescued, rest),
        }
        warn(self, text, choices)

    def _build(self) -> None:
        title = _("Participant {number} – Laran").format(number=self.participant.number)
        self.setWindowTitle(title)
        commands = Actions(self, IN_A_SITTING if self._seated else BETWEEN_SITTINGS, ())
        shown = SittingScreen(self.desk, commands, self._title) if self._seated else self._screen()
        self._clear()
        self.commands: Actions = commands
        self.shown: SittingScreen | Screen = shown
        self.setMenuBar(commands.menu_bar)
        self.setCentralWidget(shown)
        shown.show()
        self._refresh()
        shown.stage.take_focus() if isinstance(shown, SittingScreen) else shown.setFocus()

    def _clear(self) -> None:
        if old := self.takeCentralWidget():
            if isinstance(old, SittingScreen):
                old.prefetch.stop()
                # At once, or the desk's next change would start it again.
                sip.delete(old.prefetch)
            old.setParent(self)
            discard(old)

    def _refresh(self) -> None:
        if self._seated and has_ended(self.desk.session):
            self._seated = False
            self._attempt(lambda: None)
            return
        self.commands.refresh()
        if isinstance(self.shown, SittingScreen):
            self.shown.refresh()

    @property
    def _title(self) -> str:
        parts = len(self.participant.parts)
        return _("Part {part} of {parts}").format(part=self._part, parts=parts)

    def _screen(self) -> Screen:
        participant, queue = self.participant, self.desk.render_queue
        if not saving.is_safe(self.desk.session):
            text = _("{path} could not be written. The study goes on as soon as it can be.")
            text = text.format(path=self.desk.session.path)
            return Screen(_("Please call the researcher"), text, _("Try again"), self._build)
        step, self._part = participant.place
        match step:
            case Step.SITTING:
                session = self.desk.session
                resuming = session.path == participant.path(self._part) and session.ratings
                onward = _("Carry on") if resuming else _("Begin")
                return Screen(self._title, self._briefing(), onward, self._begin)
            case Step.QUESTIONS:
                look = self._look(participant.cloth(self._part))
                return Questions(self._title, self._debriefing(), look, queue, self._answer)
            case Step.RANKING:
                looks = list(map(self._look, participant.line_up()))
                return Ranking(looks, self.size(), queue, self._rank)
            case Step.DONE:
                text = _("That was all. Your answers are saved.")
                return Screen(_("Thank you"), text, _("Close"), self.close)

    def _briefing(self) -> str:
        text = _(
            "Look for a cloth that you would be glad to have. Score the cloths that you are shown,"
            " round by round. You cannot go back to an earlier round.\n\n"
            "This part ends when you choose a cloth with “This is the one”, or after {most} scores."
            " At the very end, you will compare the cloths from all the parts.\n\n"
            "You may rest or stop at any time. Your scores and answers are kept on this computer,"
            " under a number and not your name."
        )
        return text.format(most=MOST_RATINGS)

    def _debriefing(self) -> str:
        if self.desk.session.chosen is not None:
            return _("You chose this cloth. Please answer three questions.")
        text = _(
            "That was {most} scores, and this cloth had the best. Please answer three questions."
        )
        return text.format(most=MOST_RATINGS)

    def _look(self, design: Design) -> Look:
        """Return a design's look with one crackle for all, so that none betrays its sitting."""
        session = self.desk.session
        return self.desk.look(session.current.genomes[0])._replace(design=design)

    def _begin(self) -> None:
        def take_seat() -> None:
            # Opened only now, so that reading the briefing is not timed as rating.
            self.desk.replace_session(self.participant.sit(self._part))
            self._seated = True

        self._attempt(take_seat)

    def _answer(self, answers: dict[str, int]) -> None:
        self._attempt(partial(self.participant.answer, self._part, answers))

    def _rank(self, best_first: list[Design]) -> None:
        self._attempt(partial(self.participant.rank, best_first))

    def _attempt(self, step: Callable[[], object]) -> None:
        """Go on to whatever follows `step`. If it fails, the screen stays as it is."""
        try:
            step()
            self._build()
        except MISTAKES as error:
            show_error(self, error)

    def _report(self, error: Exception) -> None:
        # That one has its place in the panel, where it stays for as long as it is true.
        if not isinstance(error, NotSavedError):
            show_error(self, error)

    def _quit(self) -> None:
        self._free_to_close = True
        self.close()
