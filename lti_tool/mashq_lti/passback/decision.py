"""What to do about one score, from what Mashq wants and what the gradebook said. No I/O.

Scores here are fractions of the maximum. Three rules hold:

- What someone typed in the LMS is not lowered or erased, unless a teacher asks for that.
- A score is done only once the gradebook has shown it, where the LMS shows anything.
- A score that is not done is tried again, or put to the teacher as a question.
"""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from mashq_lti.platforms import Dialect
from mashq_lti.storage.tables import Permission

# A request that went unanswered may still land for this long.
IN_FLIGHT_SECONDS = 600
# Ahead of the LMS's own clock by more than this, a timestamp came from a clock that was wrong.
FUTURE_SECONDS = 60
MAX_UNSHOWN_POSTS = 20
PARAGRAPH = "\n\n"
SIGNATURE = "\n— "


class Post(NamedTuple):
    """A score that was sent, and that the gradebook may hold. No score clears the grade."""

    score: float | None
    comment: str
    stamp: float
    submits: bool = False
    # What the gradebook made of the score, once it has been seen there. A column may scale it.
    shown: float | None = None


@dataclass(frozen=True)
class Want:
    score: float | None
    comment: str = ""
    author: str = ""
    may_replace: Permission = "lower"
    # How many seconds ago a teacher gave that permission.
    asked_ago: float = 0
    # The pupil has written, and the LMS is not known to have a submission.
    needs_submission: bool = False
    posts: tuple[Post, ...] = ()


class Cell(NamedTuple):
    """One pupil's place in the gradebook."""

    score: float | None = None
    comment: str = ""
    stamp: float | None = None


class Send(NamedTuple):
    post: Post
    # The teacher's comment, with any feedback that the post would otherwise erase.
    feedback: str
    replaces_typed: bool = False


class Done(NamedTuple):
    # Those still worth remembering.
    posts: tuple[Post, ...]
    # One of them may yet land, so the gradebook needs another look.
    in_doubt: bool = False


class Ask(NamedTuple):
    reason: str


def decide(want: Want, cell: Cell, dialect: Dialect, lms_now: float) -> Send | Done | Ask:
    ours = _source_of(cell, want.posts)
    if want.score is None:
        if ours:
            return _send(want, cell, dialect, _next_stamp(want, cell, lms_now))
        return _done(want, None, lms_now)
    agrees = same(ours.score if ours else cell.score, want.score)
    if agrees and _has_comment(want, cell, ours, dialect) and not _submits(want, cell, dialect):
        return _done(want, ours and ours._replace(shown=cell.score), lms_now)
    was_cleared = cell.score is None and any(post.shown is not None for post in want.posts)
    is_typed = not ours and (cell.score is not None or was_cleared)
    if agrees or not is_typed:
        return _send(want, cell, dialect, _next_stamp(want, cell, lms_now))
    if want.may_replace in ("nothing", "ours"):
        return Ask("changed")
    # On a column that scales, there is no telling which of the two would show as higher.
    if cell.score is None or (cell.score < want.score and not _scales(want.posts)):
        return _send(want, cell, dialect, _next_stamp(want, cell, lms_now))
    if want.may_replace == "lower":
        return Ask("higher" if cell.score > want.score else "changed")
    send = _send(want, cell, dialect, _asked_stamp(want, cell, lms_now))
    return send._replace(replaces_typed=True)


def decide_unseen(
    want: Want, dialect: Dialect, now: float, offers_results: bool
) -> Send | Done | Ask:
    """For a gradebook that cannot be read: this time, or ever, by its administrator's choice."""
    if want.may_replace == "nothing" or (offers_results and want.may_replace != "unseen"):
        return Ask("unseen")
    if want.score is None and not want.posts:
        return Done(())
    stamp = _asked_stamp(want, Cell(), now) if offers_results else _next_stamp(want, Cell(), now)
    said = dialect.appends_comments and any(post.comment == want.comment for post in want.posts)
    submits = want.needs_submission and not any(post.submits for post in want.posts)
    post = Post(want.score, want.comment, stamp, submits and dialect.keeps_submissions)
    return Send(post, "" if said else _signed(want, dialect), replaces_typed=offers_results)


def has_landed(send: Send, want: Want, before: Cell, after: Cell, dialect: Dialect) -> bool:
    """Whether the gradebook, read just after it answered a post, shows that post."""
    if send.post.score is None or after.score is None:
        return send.post.score == after.score
    if after.stamp is not None and after.stamp == send.post.stamp != before.stamp:
        return True
    comment_matters = dialect.shows_comment and (send.feedback or not dialect.appends_comments)
    if comment_matters and after.comment != send.feedback:
        return False
    if same(after.score, send.post.score):
        return True
    # A scale may show two scores alike.
    may_look_alike = _source_of(before, want.posts) is not None and _scales(want.posts)
    return after.stamp is None and (may_look_alike or not same(after.score, before.score))


def remembering(want: Want, post: Post) -> Want:
    """With one more post, and never more than a few that the gradebook has not shown."""
    shown = [each for each in want.posts if each.shown is not None]
    unshown = [each for each in want.posts if each.shown is None]
    return replace(want, posts=(*shown, *unshown[-MAX_UNSHOWN_POSTS:], post))


def has_submitted(want: Want, cell: Cell) -> bool:
    """A retry must not spend a second attempt, so only what surely did not land is sent again."""
    ours = _source_of(cell, want.posts)
    return cell.score is not None and any(
        post.submits and (not ours or same(post.score, ours.score)) for post in want.posts
    )


def same(one: float | None, other: float | None) -> bool:
    """As near as a gradebook that rounds can tell."""
    return one is not None and other is not None and math.isclose(one, other, abs_tol=5e-4)


def _source_of(cell: Cell, posts: tuple[Post, ...]) -> Post | None:
    """The post that the gradebook holds. None if it is empty, or holds what someone typed."""
    if cell.score is None:
        return None
    scored = [post for post in reversed(posts) if post.score is not None]
    by_stamp = (post for post in scored if post.stamp == cell.stamp and post.shown is None)
    by_value = (
        post
        for post in scored
        if same(cell.score, post.score if post.shown is None else post.shown)
    )
    return next(by_stamp, None) or next(by_value, None)


def _scales(posts: tuple[Post, ...]) -> bool:
    return any(post.shown is not None and not same(post.shown, post.score) for post in posts)


def _done(want: Want, ours: Post | None, lms_now: float) -> Done:
    recent = max(lms_now - IN_FLIGHT_SECONDS, ours.stamp if ours else 0)
    in_flight = tuple(
        post
        for post in want.posts
        if post.shown is None and recent < post.stamp < lms_now + FUTURE_SECONDS
    )
    return Done((ours, *in_flight) if ours else in_flight, in_doubt=bool(in_flight))


def _submits(want: Want, cell: Cell, dialect: Dialect) -> bool:
    wanted = dialect.keeps_submissions and want.needs_submission and want.score is not None
    return wanted and not has_submitted(want, cell)


def _send(want: Want, cell: Cell, dialect: Dialect, stamp: float) -> Send:
    post = Post(want.score, want.comment, stamp, _submits(want, cell, dialect))
    return Send(post, _feedback(want, cell, dialect))


def _has_comment(want: Want, cell: Cell, ours: Post | None, dialect: Dialect) -> bool:
    if ours and ours.shown is not None and ours.comment == want.comment:
        return True
    return _feedback(want, cell, dialect) == ("" if dialect.appends_comments else cell.comment)


def _feedback(want: Want, cell: Cell, dialect: Dialect) -> str:
    if dialect.appends_comments:
        said = want.comment in (cell.comment, cell.comment.rpartition(SIGNATURE)[0])
        return "" if said else _signed(want, dialect)
    typed = PARAGRAPH + cell.comment
    for comment in [want.comment, *(post.comment for post in want.posts)]:
        if comment and typed.endswith(PARAGRAPH + comment):
            typed = typed.removesuffix(PARAGRAPH + comment)
            break
    return PARAGRAPH.join(filter(None, [typed.removeprefix(PARAGRAPH), want.comment]))


def _signed(want: Want, dialect: Dialect) -> str:
    """A comment that joins a thread arrives with no author."""
    signs = dialect.appends_comments and want.comment and want.author
    return want.comment + SIGNATURE + want.author if signs else want.comment


def _next_stamp(want: Want, cell: Cell, lms_now: float) -> float:
    """Dated by the look, so that the LMS refuses it over a grade typed since then."""
    taken = [post.stamp for post in want.posts] + [cell.stamp or 0]
    return max(math.floor(lms_now), math.floor(max(taken)) + 1)


def _asked_stamp(want: Want, cell: Cell, lms_now: float) -> float:
    """Dated just after the teacher asked, so that the LMS refuses it over a grade typed since."""
    # The LMS tells its time in whole seconds.
    asked = math.floor(lms_now - want.asked_ago) + 2
    earlier = [post.stamp + 1 for post in want.posts if post.score != want.score]
    misdated = (
        [cell.stamp + 1] if (cell.stamp or 0) > lms_now + FUTURE_SECONDS and cell.stamp else []
    )
    return max([asked, *earlier, *misdated])
