from PyQt5.QtCore import QObject

from app.gui.state.render_queue import RenderQueue


def test_only_urgent_work_starts_while_the_rest_is_held_back(qtbot):
    queue, owners, done = RenderQueue(), [QObject() for _ in range(3)], []
    queue.hold_back(True)
    queue.paint(owners[0], lambda: "a swatch", done.append, urgent=False)
    queue.paint(owners[1], lambda: "another", done.append, urgent=False)
    qtbot.wait(30)
    queue.paint(owners[2], lambda: "the cloth", done.append)
    qtbot.waitUntil(lambda: bool(done))
    qtbot.wait(30)
    assert done == ["the cloth"]

    queue.hold_back(False)
    qtbot.waitUntil(lambda: queue.idle)
    assert done == ["the cloth", "a swatch", "another"]
    queue.close()
