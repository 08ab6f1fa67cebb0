"""`worksheets progress`."""

import click

from worksheets.basics.source import Source
from worksheets.classroom.skills import Skill
from worksheets.cli import call as calls
from worksheets.cli.call import Call
from worksheets.cli.terminal import columns
from worksheets.jobs import run
from worksheets.jobs.requests.marking import ProgressRequest
from worksheets.marking.pupil_progress import groups_of, rule_text, scale_text


@calls.command(
    "progress", ProgressRequest, output=("FILE", "output_progress"), more=[click.Argument(["book"])]
)
def command(call: Call, book: str) -> None:
    found = run(call.spoken(call.request(ProgressRequest, book=Source.read(book))))
    done, terminal, pupils = call.save_if_asked(found), call.terminal, found.pupils
    words = terminal.words
    skills = [skill for skill in Skill if any(skill in one.skills for one in pupils)]
    names = {skill: words(f"skills.{skill}.name") for skill in skills}
    rows = [[one.name, *(one.rating_text(skill, words) for skill in skills)] for one in pupils]
    terminal.say(*columns([["", *(str(n + 1) for n in range(len(skills)))], *rows]), "")
    terminal.say(*(f"{n:2} {name}" for n, name in enumerate(names.values(), 1)), "")
    terminal.say(*(scale_text(words, scale) for scale in {one.scale(words): 0 for one in pupils}))
    terminal.say(words("mark.too_few"), rule_text(words))
    if groups := groups_of(pupils):
        terminal.say("", words("mark.groups"))
        terminal.say(
            *columns((names[s], ", ".join(p.name for p in own)) for s, own in groups.items())
        )
    terminal.conclude(found, done, call.show)
