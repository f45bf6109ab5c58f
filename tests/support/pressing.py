"""For each game, how a player makes a line's move with the page's own controls."""

from parlour.games.detective.rules.names import CODED

ENTER = "\ue007"
ARROWS = {"west": "\ue012", "north": "\ue013", "east": "\ue014", "south": "\ue015"}
"""As WebDriver writes them."""


def diamond(player, line, _match):
    verb, *words, hour = line.split()
    if verb == "ask":
        return player.click(f"#{words[0]}-{hour}")
    boxes = [f'#accuse [value="{word}"]' for word in (*words, hour)]
    return player.click("[data-open=accuse]", *boxes, "#accuse form button.primary")


def detective(player, line, match):
    verb, *words = line.split()
    if verb == "call":
        for category, word in zip(CODED, words, strict=True):
            key = "data-code" if word.isdecimal() else "value"
            player.click(f'[name={category}][{key}="{word}"]')
    if verb in ("call", "pass"):
        return player.click(f"#{verb}")
    match.play(line)
    return player.click(f"#go-{match.view(0).positions[0]}")


def aclusl(player, line, match):
    if match.view().phase == "spinning":
        player.sees_change("#wedges")  # After a Bankrupt, it rests for a moment.
        return player.click("#stop")
    verb, *letters = line.split()
    return player.click(
        f'#alphabet [data-line="guess {letters[0].upper()}"]' if letters else f"#{verb}"
    )


def inspector(player, line, _match):
    """By the arrow keys, by the scene's buttons, and for the rest by the box for words."""
    if line in ARROWS:
        return player.press(ARROWS[line])
    if player.sees(button := f'.sight [data-line="{line}"]'):
        return player.click(button)
    player.click("[data-open=prompt]")
    return player.type("#word", line + ENTER)


def kruze(player, line, _match):
    if player.sees(".playback"):  # The last move is being acted out, and a click skips that.
        player.click("#purse")
    player.click(f'#desk [data-line="{line}"]')
