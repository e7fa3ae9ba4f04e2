"""A reply to a player as its model writes it. Only the checked line is said, so a draft may be taken back."""

from townsfolk.cognition.conversing.speech import LineQuestion
from townsfolk.minds.model.replies import text_so_far
from townsfolk.runs.serving.link import Draft, GameLink


class ReplyDraft:
    """What it publishes only grows, until it is taken back whole."""

    def __init__(self, link: GameLink, question: LineQuestion) -> None:
        self._link, self._question = link, question
        self._shown = ""
        self._is_closed = False

    def write(self, answer_so_far: str) -> None:
        """Is given all that the model has written, in the model's thread."""
        text = self._question.draft(text_so_far(answer_so_far, "reply"))
        with self._link.in_order:
            if not self._is_closed:
                self._take_back_unless_it_begins(text)
                if text != self._shown:
                    self._publish(text)

    def close(self, said: str) -> None:
        """`said` is the line that came of it, and is empty if none did."""
        with self._link.in_order:
            self._take_back_unless_it_begins(said)
            self._is_closed = True

    def _take_back_unless_it_begins(self, text: str) -> None:
        if not text.startswith(self._shown):
            self._publish("")

    def _publish(self, text: str) -> None:
        asked, added = self._question, text.removeprefix(self._shown)
        self._shown = text
        self._link.publish(Draft(asked.conversation, asked.me.name, asked.partner, text, added))
