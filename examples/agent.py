#!/usr/bin/env python3
"""An agent for `hexwright match`, to start your own from. docs/matches.md has the protocol."""
import json
import random
import sys


def choose(turn):
    """Swaps when it may, takes the poison only when it must, and otherwise plays at random."""
    if "swap" in turn["legal"]:
        return "swap"
    poison = turn["board"].get("poison")
    fatal = f"take({poison[0]},{poison[1]})" if poison else None
    safe = [action for action in turn["legal"] if action != fatal]
    dice = random.Random(f"{turn['seed']} {turn['role']} {turn['round']} {turn['phase']} {turn['history'][-3:]}")
    action = dice.choice(safe or turn["legal"])
    if "ticksASecond" in turn and action != "wait":
        return f"{action}; wait"  # in real time a tick lasts until `wait`
    return action


for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)  # unflushed, the answer would never arrive
