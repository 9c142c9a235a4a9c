"""Guided decoding: the token mask of each reply that follows a grammar, or whose thought has a budget."""

from dataclasses import dataclass

from pagecast.manifests.errors import PagecastError
from pagecast.runtime.core.sequence import Sequence
from pagecast.runtime.engine.completion import OutputProcessor
from pagecast.runtime.engine.processor import TextProcessor
from pagecast.runtime.text.grammar.constraints import Constraints, Grammar
from pagecast.runtime.text.grammar.drafts import DraftRequest
from pagecast.runtime.text.grammar.matcher import GrammarInput, Masks

_HABIT_TOKENS = 128


@dataclass(frozen=True)
class _Guided:
    sequence: Sequence
    output: OutputProcessor
    text: TextProcessor

    @property
    def thought_tokens_left(self) -> int | None:
        """None if there is no limit."""
        budget, plan = self.sequence.params.thinking_token_budget, self.output.plan
        if budget is None or plan is None or plan.format.thought is None:
            return None
        return max(0, budget - self.output.reasoning_tokens)


class Guidance:
    """Keeps the `token_mask` of an engine's sequences up to date."""

    def __init__(self) -> None:
        self._constraints = Constraints()
        self._guided: dict[int, _Guided] = {}

    def add(
        self, sequence: Sequence, output: OutputProcessor, text: TextProcessor, grammar: Grammar | None
    ) -> None:
        guided = _Guided(sequence, output, text)
        if grammar is None and guided.thought_tokens_left is None:
            return
        self._guided[sequence.id] = guided
        if grammar:
            self._constraints.add(sequence.id, grammar)
        if grammar and (output.parser is None or output.parser.grammar_active):
            sequence.token_mask = grammar.first_mask
        else:
            self.advance(sequence, [])

    def forget(self, request_id: int) -> None:
        self._constraints.forget(request_id)
        self._guided.pop(request_id, None)

    def advance(self, sequence: Sequence, token_ids: list[int]) -> None:
        """Set the mask that follows these new tokens, or ask the grammar for it."""
        if (guided := self._guided.get(sequence.id)) is None:
            return
        parser, plan, grammars = guided.output.parser, guided.output.plan, guided.text.grammars
        grammar_input = GrammarInput(token_ids)
        if parser and plan:
            trigger = parser.pop_trigger()
            if parser.is_thinking and guided.thought_tokens_left == 0 and not guided.output.is_mid_character:
                sequence.token_mask = grammars.mask_of(_next_of(plan.thought_end, sequence))
                return
            if not parser.grammar_active or sequence.id not in self._constraints:
                sequence.token_mask = None if plan.answer == "free" else grammars.no_eos_mask
                return
            tokens = token_ids if trigger is None else plan.split_markers(trigger)
            grammar_input = GrammarInput(tokens, from_start=trigger is not None, ends_only=parser.is_thinking)
        self._constraints.advance(sequence.id, grammar_input)
        sequence.awaits_mask = True

    def apply_masks(self) -> dict[int, PagecastError | None]:
        """Let the sequences whose grammars have answered go on.

        Returns the failure of each that cannot, or None where its grammar has grown too complex.
        """
        failures: dict[int, PagecastError | None] = {}
        for request_id, mask in self._constraints.collect().items():
            if isinstance(mask, Masks):
                _apply(mask, self._guided[request_id].sequence)
            else:
                failures[request_id] = mask
        return failures

    def wait(self) -> None:
        """For an engine with nothing to compute: sleep until a mask is ready, or for a moment."""
        self._constraints.wait()

    def guide_draft(self, sequence: Sequence, max_draft: int) -> None:
        """Hand a new draft to the sequence's grammar, or else cut it where the masks might change.

        Every row of a step must get the mask that it would get in a step of its own.
        """
        if (guided := self._guided.get(sequence.id)) is None:
            return
        parser, plan, left = guided.output.parser, guided.output.plan, guided.thought_tokens_left
        is_active = sequence.id in self._constraints and (parser is None or parser.grammar_active)
        if is_active or sequence.awaits_mask:
            guesses, sequence.draft = sequence.draft, []
            if parser is None or parser.grammar_is_settled:
                written = sequence.tokens[-min(sequence.output_length, _HABIT_TOKENS) :]
                ends_early = plan is not None and plan.answer == "free"
                self._constraints.ask_for_draft(
                    sequence.id, DraftRequest(guesses, written, max_draft, ends_early)
                )
            return
        may_think = parser and (parser.is_thinking or not guided.output.reasoning_tokens)
        if may_think and left is not None:
            del sequence.draft[max(0, left - 1) :]
        for index, token in enumerate(sequence.draft):
            if parser and parser.may_trigger_grammar(guided.output.text_of(token, guided.text.tokenizer)):
                del sequence.draft[index:]
                return


def _apply(masks: Masks, sequence: Sequence) -> None:
    sequence.token_mask, sequence.awaits_mask = masks.first, False
    if sequence.is_decoding:  # it may have been preempted meanwhile
        sequence.draft = [step.token for step in masks.draft]
        sequence.draft_masks = [step.next_mask for step in masks.draft]
        sequence.forced = frozenset(index for index, step in enumerate(masks.draft) if step.is_forced)


def _next_of(marker: tuple[int, ...], sequence: Sequence) -> int:
    """The token that goes on with a marker, of which the sequence may have written the start."""
    lengths = range(min(len(marker) - 1, sequence.output_length), 0, -1)
    return marker[next((n for n in lengths if tuple(sequence.tokens[-n:]) == marker[:n]), 0)]
