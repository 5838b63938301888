"""The instructor's commands: assign and grade."""

from __future__ import annotations

import argparse
import re
import secrets
import signal
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from dicelib import limits
from dicelib.cli.parsing import Subparsers, add_command, path, require_extra, say, whole
from dicelib.exact.errors import DiceError
from dicelib.plumbing.workspace import book_root, refuse_sources

if TYPE_CHECKING:
    from dicelib.assigning.assignment import Assignment


def register(subparsers: Subparsers) -> None:
    assign = add_command(
        subparsers,
        "assign",
        "Make an assignment: notebooks, handouts and an answer key.",
        "dicelib assign --chapters 3,4 --roster class.csv --out hw2\n"
        'dicelib assign --exercises 1.1-1.6,2.3 --title "Quiz 1" --points 20 --out quiz1\n'
        "dicelib assign --exercises 3.5,4.7,7.5 --exam --versions 3 --out midterm",
    )
    assign.add_argument("--chapters", default="", metavar="LIST", help="such as 3,4 or 1-6")
    assign.add_argument("--exercises", default="", metavar="LIST", help="such as 3.1,4.2-4.5")
    assign.add_argument(
        "--questions", type=path, metavar="FILE_OR_DIR", help="your own, as Python files"
    )
    assign.add_argument("--link", help="take the assignment from a link that the class page made")
    assign.add_argument(
        "--site", default="", metavar="URL", help="your book's address, to put in the link"
    )
    assign.add_argument("--title", help="use the assignment's name on your platform")
    assign.add_argument(
        "--points",
        default="",
        help="a total, single exercises' points, or both: 20,3.11=5 (default: 1 each)",
    )
    assign.add_argument(
        "--roster", type=path, metavar="FILE", help="CSV or xlsx; varies the numbers"
    )
    assign.add_argument("--sheet", metavar="NAME", help="of a roster workbook with several")
    assign.add_argument("--seed", help="decides the numbers (default: random)")
    assign.add_argument(
        "--exam", action="store_true", help="no hints, room to work, and one file to print"
    )
    assign.add_argument(
        "--versions",
        type=whole,
        metavar="N",
        help=f"2 to {limits.MAX_EXAM_VERSIONS}, in place of one a student",
    )
    assign.add_argument(
        "--quiz",
        action="append",
        default=[],
        choices=["moodle", "canvas"],
        help="also write a quiz to import; give it twice for both",
    )
    assign.add_argument("--gradescope", action="store_true", help="also write an autograder")
    assign.add_argument("--out", type=path, required=True, metavar="DIR")
    assign.set_defaults(run=_assign)

    grade = add_command(
        subparsers,
        "grade",
        "Grade a class. This runs the students' code, with your permissions.",
        "dicelib grade hw2 submissions.zip --out hw2-grades",
    )
    grade.add_argument(
        "folder", type=path, metavar="DIR", help="the folder that assign made, or a link"
    )
    grade.add_argument("source", type=path, metavar="SUBMISSIONS", help="a zip, folder or file")
    grade.add_argument("--out", type=path, required=True, help="use it again to add late work")
    grade.add_argument("--solutions", action="store_true", help="release them in the feedback")
    grade.add_argument(
        "--out-of", type=whole, metavar="POINTS", help="your platform's maximum, to scale to"
    )
    grade.add_argument(
        "--timeout",
        type=whole,
        default=limits.MAX_CELL_SECONDS,
        metavar="SECONDS",
        help="for a cell (%(default)s)",
    )
    grade.add_argument(
        "--memory",
        type=whole,
        default=limits.MAX_NOTEBOOK_MEGABYTES,
        metavar="MB",
        help="for a notebook (%(default)s)",
    )
    grade.set_defaults(run=_grade)


def _assign(args: argparse.Namespace) -> int:
    require_extra("grade")
    from dicelib.assigning.assignment import RECORD, load
    from dicelib.assigning.exams import printed
    from dicelib.assigning.folder import write
    from dicelib.assigning.link import link_to
    from dicelib.assigning.quizzes import quiz
    from dicelib.assigning.roster import read_roster

    out: Path = args.out
    refuse_sources(out, book_root())
    assignment = _asked_for(args)
    before = load(out) if (out / RECORD).exists() else None
    if before:  # The same assignment again, perhaps for a student who has joined.
        same_class = bool(args.roster) == bool(before.roster)
        same_seed = before.seed == assignment.seed or not (args.seed or args.link)
        if _settings(before) != _settings(assignment) or not same_class or not same_seed:
            raise DiceError(f"{out} holds a different assignment. Name a new folder for --out.")
        assignment = before
    elif out.exists() and any(out.iterdir()):
        raise DiceError(f"{out} is not empty. Name a new folder for --out.")
    if args.roster:
        assignment = assignment.dealt_to(read_roster(args.roster, args.sheet))
    if not (before or assignment.link or assignment.exam):
        assignment = replace(assignment, link=link_to(assignment))
    quizzes = [quiz(assignment, platform) for platform in dict.fromkeys(args.quiz)]
    extras = {Path(one.name): one.content for one in quizzes}
    if assignment.exam:
        extras |= printed(assignment)
    if args.gradescope:
        from dicelib.grading.gradescope import autograder

        extras[RECORD.with_name("autograder.zip")] = autograder(assignment)
    for note in write(assignment, before, out, extras):
        say(note)
    _describe(assignment, out)
    _say_link(assignment, args.site)
    for one in quizzes:
        say(f"Import {out / one.name}, and keep it from students: it holds the answers.")
        for sentence in one.left_out:
            say(f"  {sentence}")
    return 0


def _asked_for(args: argparse.Namespace) -> Assignment:
    """The assignment that the options describe, before it is dealt to a roster."""
    from dicelib.assigning.link import read_link

    held = ("chapters", "exercises", "questions", "title", "points", "seed")
    if args.link and (also := [name for name in held if getattr(args, name)]):
        raise DiceError(f"a link holds the whole assignment, so leave out --{also[0]}.")
    assignment = read_link(args.link).assignment if args.link else _chosen(args)
    if args.exam:
        assignment = replace(assignment, exam=True, link="")
    return assignment if args.versions is None else assignment.in_versions(args.versions)


def _chosen(args: argparse.Namespace) -> Assignment:
    from dicelib.assigning.assignment import Assignment
    from dicelib.assigning.choosing import choose, with_points
    from dicelib.assigning.own import read_questions
    from dicelib.assigning.tasks import for_any_numbers, task_for

    book = choose(args.chapters, args.exercises)
    chosen = [(one, "") for one in book] + (
        read_questions(args.questions) if args.questions else []
    )
    if not chosen:
        raise DiceError(
            "say what to assign, with --chapters 3,4, --exercises 3.1,4.2 or --questions"
        )
    labels = {exercise.label for exercise, _ in chosen}
    tasks = with_points([task_for(one, labels, source) for one, source in chosen], args.points)
    if args.roster:
        tasks = list(map(for_any_numbers, tasks))
    chapters = list(dict.fromkeys(exercise.label.partition(".")[0] for exercise in book))
    where = f", {'chapters' if chapters[1:] else 'chapter'} {', '.join(chapters)}" * bool(chapters)
    title = " ".join((args.title or "").split()) or f"Dice{where}"
    return Assignment(title, args.seed or secrets.token_hex(16), tasks, None, {})


def _settings(assignment: Assignment) -> tuple[object, ...]:
    """What must stay as it was when a folder is assigned again."""
    tasks = {(task.label, round(task.points, 1), task.source) for task in assignment.tasks}
    return assignment.title, assignment.points, tasks, assignment.exam, len(assignment.versions)


def _describe(assignment: Assignment, out: Path) -> None:
    from dicelib.assigning.assignment import RECORD
    from dicelib.assigning.exams import KEYS, PRINT
    from dicelib.assigning.pages import worth

    tasks = assignment.tasks
    say(f"{assignment.title}: {len(tasks)} to answer, {worth(assignment.points)}.")
    counts = [f"Students: {len(assignment.roster.students)}."] if assignment.roster else []
    if assignment.versions:
        counts.append(f"Versions: {', '.join(assignment.versions)}.")
    if counts:
        varied = ", ".join(assignment.paper_of(assignment.recipients[0])) or "none of these"
        say(f"{' '.join(counts)} Their numbers differ in {varied}.")
    else:
        public = " The book's solutions to them are public." * any(not t.source for t in tasks)
        say(f"With no --roster or --versions, every paper has the same numbers.{public}")
    if assignment.exam:
        say(f"Print {out / PRINT}, and mark from {out / KEYS}.")
        say("Print on one side of the paper, unless your browser is Chrome or Chromium.")
    elif by_hand := [task.label for task in tasks if task.answer is None]:
        say(f"You will mark {', '.join(by_hand)} yourself.")
    hand = "For an exam on computers, hand" if assignment.exam else "Hand"
    say(f"{hand} out what is in {out / 'students'}. Keep {out / RECORD.parent} to yourself.")


def _say_link(assignment: Assignment, site: str) -> None:
    from dicelib.assigning.link import PAGE

    if assignment.link:
        home = re.sub(r"/(index\.html|chapters/.*)?$", "", site)
        where = "" if site else ", after your book's address (--site adds that)"
        say(f"Or students can work in a browser, at this link{where}:")
        say(f"{home}{'/' * bool(home)}{PAGE}#{assignment.link}")
    elif any(task.source for task in assignment.tasks) and not assignment.exam:
        say("There is no link for the class page, since a link never carries your --questions.")


def _grade(args: argparse.Namespace) -> int:
    if args.timeout < 1 or args.memory < 200:
        raise DiceError("--timeout must be at least 1, and --memory at least 200.")
    if args.out_of is not None and args.out_of < 1:
        raise DiceError("--out-of must be at least 1.")
    require_extra("grade")
    from dicelib.assigning.assignment import load
    from dicelib.assigning.link import read_link

    is_link = re.search(r"(^|#)dice-set-\d", str(args.folder))
    assignment = read_link(str(args.folder)).assignment if is_link else load(args.folder)
    from dicelib.grading.command import grade_class
    from dicelib.grading.running import Limits

    allowed = Limits(args.timeout, args.memory)
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        grade_class(
            assignment,
            args.source,
            args.out,
            allowed,
            say,
            solutions=args.solutions,
            out_of=args.out_of,
        )
    except KeyboardInterrupt:
        say("Interrupted. Run the same command to carry on from here.")
        raise
    finally:
        signal.signal(signal.SIGTERM, usual)
    return 0
