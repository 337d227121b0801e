"""A Roaches bot for either side. It knows no rules: each turn comes with what every action would do."""
import json
import sys


def distance(cell, targets):
    """Counts columns plus rows from a cell, such as "b3", to the nearest target."""
    return min(abs(ord(cell[0]) - ord(t[0])) + abs(int(cell[1:]) - int(t[1:])) for t in targets)


def worth(outcome, seat, flat):
    if outcome["winner"]:
        return 1000 if outcome["winner"] == seat else -1000
    # The tenants, in seat 1, want their seats and few roaches; the roaches want the table and many.
    goal, each_roach = (flat["seats"], -2) if seat == 1 else (flat["table"], 10)
    nearer = distance(outcome["from"], goal) - distance(outcome["to"], goal) if outcome["to"] else 0
    return nearer + each_roach * outcome["roaches"] - 3 * outcome["faints"]


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        seat = message["seat"]
    elif message["type"] == "turn":
        position = message["position"]
        best = max(message["actions"], key=lambda action: worth(position["outcomes"][action], seat, position["flat"]))
        print(json.dumps({"action": best}), flush=True)
