"""The mugger, the beggar's question, the police dog and the bomb."""

from string import digits

from parlour.engine.words import counted
from parlour.games.inspector.rules import tuning
from parlour.games.inspector.rules.goods import dollars, say_lots
from parlour.games.inspector.rules.scene_views import AlleyView, BombView, BribeView
from parlour.games.inspector.rules.view import View
from parlour.games.inspector.terminal.exhibits import BEGGAR
from parlour.terminal.drawing import canvas as c
from parlour.terminal.drawing.canvas import GOLD, SOFT, Canvas
from parlour.terminal.screen import seconds_until

_MUGGER = r"""
     ▄███▄
   ▀▀▀▀▀▀▀▀▀
    █▀█▀█▀█    /
    ╰ vvv ╯   /
  ▄▄███████▄▄┼
 █▀ ███████ ▀▀
 ▀  ███████
    ██▀ ▀██
   ▄██   ██▄
"""
_FALLEN = """
 ▄█▄
▀▀▀▀▀ o▄▄▄▄▄▄▄▄▄_▄
"""
_CAR = r"""
        \ ▄▄ /
     ▄▄▄▄▄██▄▄▄▄▄
   ▄▀    █      ▀▄
▄████████████████████▄
████  P O L I C E ████
 ▀(O)▀▀▀▀▀▀▀▀▀▀▀▀(O)▀
"""
_DOG = r"""
        /\_  Woof!
 \_____/ o_>
  |  ___ |
  ||    ||
"""
_BOMB = """
           ╭──╮
         ▄▄█▄▄╰─
      ▄█████████▄
    ▄██▀ █████████▄
    ██▌ ███████████
    ███████████████
    ▀█████████████▀
      ▀█████████▀
"""


def alley(view: View, scene: AlleyView) -> tuple[str, Canvas]:
    room = c.stage()
    for y in range(room.height if scene.at_alley else 0):
        for x in (0, 24):
            room.put(x, y, "▓▓▒▓▓" if y % 2 else "▒▓▓▓▒", "#8a4a44")
    room.art(6, 2, _MUGGER, c.RED)
    room.put(33, 1, '"Hand it over, Inspector."', f"bold {c.RED}")
    at_stake = say_lots((n for n in view.inventory.lots if n.item in ("jewel", "drug")), view.cash)
    room.write(33, 3, 44, f"At stake: {at_stake}.")
    phaser = "Your best chance" if view.inventory.is_armed else "You have no charged phaser"
    for y, (tactic, prospect) in enumerate(
        (
            ("Run", "If he catches you, you are robbed"),
            ("Karate", "Lose, and you are wounded too"),
            ("Phaser", phaser),
            ("Hand over", "You are robbed, but not hurt"),
        ),
        7,
    ):
        room.put(33, y, tactic, c.HEADING)
        room.put(44, y, prospect, SOFT)
    return "A mugger", room


def beggar() -> tuple[str, Canvas]:
    room = c.stage()
    room.art(6, 1, BEGGAR, c.SKIN)
    room.art(5, 9, _FALLEN, c.RED)
    room.put(30, 2, "You are seriously wounded. A beggar bends near.")
    room.put(30, 4, '"What is the password to heaven?"', c.HEADING)
    room.write(
        30, 7, 46, "You have one try. Press Enter and type it, or N for your notebook.", SOFT
    )
    return "Wounded", room


def bribe(scene: BribeView, offer: int) -> tuple[str, Canvas]:
    room = c.stage()
    room.art(3, 1, _CAR, c.BLUE)
    room.art(7, 8, _DOG, c.ORANGE)
    room.put(31, 1, '"And what have we here?"', f"bold {c.BLUE}")
    room.write(31, 3, 45, "Unless he takes a bribe, the game is over, and your name is banned.")
    if scene.most < scene.least:
        broke = f"A bribe starts at {dollars(scene.least)} in cash, which you do not have."
        room.write(31, 7, 45, broke, c.RED)
    else:
        x = room.put(room.put(31, 7, "Offer  ", SOFT), 7, " ◀ ", "bold", "left")
        room.put(room.put(x, 7, f" {dollars(offer)} ", c.PICKED), 7, " ▶ ", "bold", "right")
        chance = f"{c.meter(offer, tuning.SURE_BRIBE, 20)} {offer / tuning.SURE_BRIBE:.0%}"
        room.put(room.put(31, 9, "Chance  ", SOFT), 9, chance, c.GREEN)
    return "Caught with drugs", room


def bomb(scene: BombView, now: int) -> tuple[str, Canvas]:
    room = c.stage()
    room.art(2, 2, _BOMB, SOFT)
    if scene.deadline is None:
        left, most = scene.wrong_left or 0, tuning.BOMB_WRONG_DIGITS
        fuse = f"{counted(left, 'wrong digit')} to spare"
    else:
        left, most = seconds_until(scene.deadline, now), tuning.BOMB_FUSE // 1000
        fuse = f"{'tock' if left % 2 else 'tick'}  {left} s"
    room.put(18, 3, "*+"[left % 2], f"bold {c.ORANGE}")
    room.put(30, 1, f"{c.meter(left, most, 20)} {fuse}", f"bold {c.RED}")
    for place in range(scene.length):
        digit = scene.window[place : place + 1] or "?"
        paint = c.GREEN if place < scene.typed else GOLD if digit != "?" else SOFT
        room.art(30 + 7 * place, 3, f"┏━━━┓\n┃ {digit} ┃\n┗━━━┛", f"bold {paint}")
    room.put(32 + 7 * scene.typed, 6, "▲", c.HEADING)
    again = scene.window[scene.typed :]
    room.put(
        30, 8, f"Type {' '.join(again)} again, then try the next." if again else "Try a digit."
    )
    for place, digit in enumerate(digits):
        label, style = (f"-{digit}-", c.DIM) if digit in scene.ruled_out else (f"[{digit}]", "bold")
        room.put(30 + 4 * place, 10, label, style, digit)
    return "A bomb!", room
