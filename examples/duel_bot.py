"""A Duel bot: it takes a shortest route, and hopes that untried sides are open."""
import sys
from collections import deque

STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


def cell(name):
    """Turns "b3" into (1, 2). After column z come aa, ab and so on."""
    letters = name.rstrip("0123456789")
    column = 26 * (len(letters) - 1) + ord(letters[-1]) - ord("a")
    return column, int(name[len(letters):]) - 1


def beside(place, direction):
    return place[0] + STEPS[direction][0], place[1] + STEPS[direction][1]


def first_step(start, treasure, walls, columns, rows):
    queue, seen = deque([(start, None)]), {start}
    while True:
        place, first = queue.popleft()
        if place in treasure:
            return first
        for direction in STEPS:
            to = beside(place, direction)
            inside = 0 <= to[0] < columns and 0 <= to[1] < rows
            if inside and to not in seen and frozenset((place, to)) not in walls:
                seen.add(to)
                queue.append((to, first or direction))


header = {}
for line in sys.stdin:
    key, _, value = (part.strip() for part in line.partition(":"))
    if key == "moves":  # the header is over, and a game begins
        seat = header["seat"]
        columns, rows = map(int, header["size"].split("x"))
        here = cell(header["start " + seat])
        treasure = {cell(name) for name in header["treasure " + seat].split()}
        walls = set()
    elif key == "your-move":
        print("go", first_step(here, treasure, walls, columns, rows), flush=True)
    elif not key[0].isdigit():  # such as "size: 6x6"
        header[key] = value
    elif key.startswith(seat + " go "):  # our own move, such as "1 go up: wall"
        to = beside(here, key.split()[2])
        if value == "wall":
            walls.add(frozenset((here, to)))
        else:
            here = to
