"""Milliseconds to draw one item of each exercise type at 9 digits, at its slowest step."""

import time

from worksheets.exercises.catalogue import TYPES, load_exercise_type
from worksheets.exercises.recipe import Recipe, Task
from worksheets.exercises.sheets import draw_versions

SEEDS = 40


def milliseconds(task: Task) -> float:
    began = time.perf_counter()
    for seed in range(SEEDS):
        next(draw_versions(Recipe("el", 9, (task,), seed)))
    return 1000 * (time.perf_counter() - began) / (SEEDS * task.items)


if __name__ == "__main__":
    for kind in map(load_exercise_type, TYPES):
        tasks = [Task(kind.name, step, items) for step, items in enumerate(kind.usual, 1)]
        print(f"{kind.name:18}{max(map(milliseconds, tasks)):6.1f}")
