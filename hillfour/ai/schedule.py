"""When a position should be asked for again, by the FSRS model of forgetting."""

from datetime import UTC, date, datetime, time, timedelta

from hillfour.core.progress import LONGEST_WAIT, Memory


def reschedule(memory: Memory | None, recalled: bool, today: date) -> tuple[Memory, date]:
    """After a try. A miss always comes back tomorrow, however well it was known."""
    from fsrs import Card, Rating, Scheduler, State  # Train opens without waiting for it

    card = Card(card_id=1)
    if memory:
        card.state, card.step, card.last_review = State.Review, None, _on(min(memory.last, today))
        card.stability, card.difficulty = memory.stability, memory.difficulty
    scheduler = Scheduler(
        learning_steps=(), relearning_steps=(), maximum_interval=LONGEST_WAIT, enable_fuzzing=False
    )
    card, _ = scheduler.review_card(card, Rating.Good if recalled else Rating.Again, _on(today))
    assert card.stability and card.difficulty  # a review sets both
    due = card.due.date() if recalled else today + timedelta(1)
    return Memory(card.stability, card.difficulty, today), due


def _on(day: date) -> datetime:
    """It counts whole days of the player's own calendar, so the time zone does not matter."""
    return datetime.combine(day, time(), UTC)
