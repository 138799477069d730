"""What there is to practise, in the same words everywhere."""

from hillfour.ai.coach.ideas import Idea
from hillfour.ai.coach.plan import RuleOfThumb
from hillfour.ai.coach.topics import Basics, Topic
from hillfour.ui.words.coaching import ideas, plan


def name_of(topic: Topic) -> str:
    if isinstance(topic, RuleOfThumb):
        return plan.NAMES[topic]
    return ideas.NAMES[topic] if isinstance(topic, Idea) else topic.value


def tip(topic: Topic) -> str:
    if isinstance(topic, RuleOfThumb):
        return plan.TIPS[topic]
    if topic is Basics.OPENING:
        return "Open in the centre. Playing second, answer on top of the first disc."
    if topic is Basics.AHEAD:
        return "Before you drop a disc, picture their best answer, and then yours."
    return ideas.TIPS[topic if isinstance(topic, Idea) else None]
