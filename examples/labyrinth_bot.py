"""A Labyrinth bot: it tries the nearest untried side, and with the treasure makes for a known exit."""
import json
import random
import sys
from collections import deque

STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
chance = random.Random(1)


def first_step(piece, wanted):
    """Returns the way to the nearest side for which wanted(side) holds. An untried side is None."""
    cells = {tuple(cell["at"]): cell for cell in piece["cells"]}
    start = tuple(piece["at"])
    queue, seen = deque([(start, None)]), {start}
    while queue:
        place, first = queue.popleft()
        for direction in chance.sample(list(STEPS), 4):
            side = cells[place]["sides"].get(direction)
            to = place[0] + STEPS[direction][0], place[1] + STEPS[direction][1]
            if wanted(side):
                return first or direction
            safe = to in cells and cells[to]["kind"] not in ("pit", "river", "robbers", "minotaur")
            if side == "open" and safe and to not in seen:
                seen.add(to)
                queue.append((to, first or direction))
    return None


def choose(me, actions):
    way = me["carrying"] and first_step(me["piece"], lambda side: side == "exit")
    way = way or first_step(me["piece"], lambda side: side is None)
    # With nothing left to try, it wanders until a pit takes it somewhere new.
    action = "go " + (way or chance.choice(list(STEPS)))
    return action if action in actions else actions[0]


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        seat = message["seat"]
    elif message["type"] == "turn":
        me = message["position"]["players"][seat - 1]
        print(json.dumps({"action": choose(me, message["actions"])}), flush=True)
