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
