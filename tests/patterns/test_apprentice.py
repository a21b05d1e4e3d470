from dataclasses import replace

import psutil
import pytest

from patterns.apprentice import Apprentice, dismiss
from patterns.compose import cloth
from patterns.compose.crackle import crackle
from patterns.design import Design
from patterns.finish import Finish
from patterns.layouts import layout_named
from patterns.render import cloth_picture

LAYOUT = layout_named("7x5")


@pytest.fixture(autouse=True)
def dismissed():
    yield
    dismiss()


def design(code):
    """With a figure that counts as a person's own drawing, which no other test has composed."""
    plain = Design.from_code(code)
    return replace(plain, motifs=(replace(plain.motifs[0], key="own-1"), *plain.motifs[1:]))


def picture(design):
    return cloth_picture(cloth.compose(design, LAYOUT), Finish(texture_seed=41), 200).tobytes()


def test_an_apprentice_composes_the_very_same_cloths(monkeypatch):
    designs = design("0123p5670p23-421"), design("76543210p654-132")
    with monkeypatch.context() as patch:
        patch.delattr(cloth, "_drawing")
        patch.delattr("patterns.compose.crackle._wax")
        with Apprentice() as apprentice:
            apprentice.take_on(crackle, *LAYOUT.size, 41, Finish().crackle)
            for each in designs:
                apprentice.take_on(cloth.composed, each, LAYOUT)
        delegated = [picture(each) for each in designs]
    cloth.composed.cache_clear()
    crackle.cache_clear()
    assert delegated == [picture(each) for each in designs]


def test_what_a_killed_apprentice_took_on_is_done_all_the_same():
    wanted, others = design("012345670123-200"), set(psutil.Process().children())
    with Apprentice() as apprentice:
        [process] = set(psutil.Process().children()) - others
        apprentice.take_on(cloth.composed, wanted, LAYOUT)
        process.kill()
    assert len(cloth.compose(wanted, LAYOUT).layers) == 12
