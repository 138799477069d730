"""The lessons on the first discs."""

from hillfour.session.lesson.course import Course

COURSES: tuple[Course, ...] = ()
