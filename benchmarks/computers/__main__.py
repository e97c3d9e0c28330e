import typer

from benchmarks.computers import coach, people, strength, talk, tricks

app = typer.Typer(add_completion=False)
for command in (
    coach.coach,
    people.reading,
    people.likeness,
    strength.play,
    strength.levels,
    strength.rules,
    strength.speed,
    talk.talk,
    talk.worth,
    tricks.tricks,
):
    app.command()(command)

if __name__ == "__main__":
    app()
