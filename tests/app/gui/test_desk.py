import ast
from pathlib import Path

from app import gui


def test_only_the_desk_sets_its_own_fields():
    written = [
        f"{path.name}: {ast.unparse(node)}"
        for path in Path(gui.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and ast.unparse(node.value).endswith("desk")
    ]
    assert written == []


def test_a_round_that_a_worker_has_made_waits_for_the_interface_thread(person):
    person.press(*"123456789")
    person.desk.ask()
    person.desk.asking._thread.join()
    assert len(person.session.visits) == 1
    person.wait_for_work()
    assert len(person.session.visits) == len(person.window.strip.branches.stops) == 2
