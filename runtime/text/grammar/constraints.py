"""Constraining replies to grammars. Each grammar has a sandbox worker, and no step waits long for one."""

import contextlib
import os
import select
import time
from collections.abc import Callable, Collection, Mapping
from functools import cached_property, partial
from multiprocessing.connection import wait
from typing import Self, cast
from weakref import WeakValueDictionary

from pagecast.manifests.errors import PagecastError, RequestError
from pagecast.manifests.schema import Tokens
from pagecast.runtime.sandbox.budget import Budget, WorkerLost
from pagecast.runtime.sandbox.client import Sandbox
from pagecast.runtime.text.chat_types import ReplyPlan
from pagecast.runtime.text.grammar.drafts import DraftRequest
from pagecast.runtime.text.grammar.matcher import GrammarInput, GrammarSource, Masks, Matchers, with_tokens
from pagecast.runtime.text.tokenizer.tokenizer import Tokenizer, as_json

_MASK_WAIT_SECONDS = 0.005
"""How long a step waits for a mask. Most take a fraction of this, and a slower one joins a later step."""
_BISECTION_SECONDS = 10
"""How long to look for the tools whose schemas do not compile. Each attempt may take its whole budget."""
_LISTING = Budget("Listing the vocabulary", "Ask for no logprobs.", seconds=30, megabytes=1000)

Mask = Masks | None | PagecastError
"""What may come next; None if the grammar has grown too complex; or why it failed."""


class Grammar:
    """A grammar in a worker of its own, which any number of replies may follow."""

    def __init__(self, sandbox: Sandbox[Matchers], source: GrammarSource) -> None:
        self._sandbox, self._source, self._is_compiled = sandbox, source, False
        self.worker = sandbox.new_worker()
        self.first_mask = b""
        """Set by `compile`."""
        self.is_shared = False
        """Whether it was handed to more than one caller, each of whom must outlive the others' faults."""
        self.has_failed = False
        self.in_flight: list[int] = []
        """The requests whose masks the worker is computing."""
        self.unsent: dict[int, GrammarInput | None] = {}
        """Each request's tokens that are not yet sent, or None for one that has ended."""

    def compile(self) -> Self:
        """Wait for it to be compiled. Otherwise that happens with its first tokens."""
        self.worker.send(self._source.budget, Matchers.compile, *self._source)
        self.first_mask, self._is_compiled = self.worker.receive(), True
        return self

    def copy(self) -> "Grammar":
        """The same grammar in a new worker, not yet compiled."""
        return Grammar(self._sandbox, self._source)

    def send_tokens(self) -> bool:
        """Send the unsent tokens, if there are any and the worker is free. Says whether it did."""
        if self.in_flight or not any(self.unsent.values()):
            return False
        inputs, self.unsent = self.unsent, {}
        self.in_flight = [request_id for request_id, grammar_input in inputs.items() if grammar_input]
        source, self._is_compiled = None if self._is_compiled else self._source, True
        self.worker.send(self._source.budget, Matchers.advance, inputs, source)
        return True

    def receive_masks(self) -> dict[int, Mask]:
        awaited, self.in_flight = self.in_flight, []
        try:
            return dict(self.worker.receive())
        except PagecastError as error:
            self.has_failed = True
            return dict.fromkeys(awaited, error)


class GrammarCompiler:
    """Compiles grammars for one vocabulary. It may be used from any thread."""

    def __init__(self, tokenizer: Tokenizer, tokens: Tokens) -> None:
        self._tokenizer, self._tokens = tokenizer, tokens
        self._in_use = WeakValueDictionary[tuple[object, ...], Grammar]()

    def compile(
        self, lark: str, field: str, salt: str | None, quotable: Mapping[int, str] | None = None
    ) -> Grammar:
        """Compile a Lark grammar in a new worker, unless an open reply with the same `cache_salt` follows it.

        `field` names its source in the request, for errors.
        """
        key = os.getpid(), lark, field, salt, *(quotable or ())  # a forked process may not use its parent's
        if (grammar := self._in_use.get(key)) and not grammar.has_failed:
            grammar.is_shared = True
            return grammar
        source = GrammarSource(lark, quotable or {}, Budget(f"The schema in {field}", "Simplify it."))
        grammar = self._in_use[key] = Grammar(self._sandbox, source).compile()
        return grammar

    def compile_for(self, plan: ReplyPlan, salt: str | None) -> Grammar | None:
        """A plan's grammar. A tool that is not strict takes any arguments if its schema does not compile."""
        if (grammar := plan.grammar) is None:
            return None
        field = "response_format" if not plan.tools else "tools"
        field += " or response_format" if plan.tools and plan.answer in ("json", "pattern") else ""

        def enforcing(rules: Collection[str]) -> Grammar:
            return self.compile(grammar.lark(rules), field, salt, grammar.quotable)

        if grammar.optional:
            with contextlib.suppress(RequestError):
                return enforcing(grammar.optional)
        try:
            loosest = enforcing(())
        except RequestError:
            if plan.needs_grammar:
                raise
            return None
        return _strictest(enforcing, list(grammar.optional)) or loosest

    def mask_of(self, token: int) -> bytes:
        """The mask that allows only this token."""
        return with_tokens(bytes(self._tokens.count // 8 + 1), [token], allowed=True)

    @cached_property
    def no_eos_mask(self) -> bytes:
        """The mask for a reply that may write anything, but may not end yet."""
        stop_ids = [token for token in self._tokens.stop_ids if token < self._tokens.count]
        return with_tokens(b"\xff" * (self._tokens.count // 8 + 1), stop_ids, allowed=False)

    @cached_property
    def token_bytes(self) -> list[bytes]:
        """What each token adds to a text, which may be part of a character. Slow the first time."""
        try:
            return self._sandbox.call(_LISTING, Matchers.token_bytes, reuse=False)
        except RequestError:  # llguidance cannot read this tokenizer
            decode = partial(self._tokenizer.decode, skip_special_tokens=False)
            # Each goes behind a copy of itself, since some decoders strip a text's first space.
            return [decode([i, i])[len(decode([i])) :].encode() for i in range(self._tokens.count)]

    def close(self) -> None:
        """End the fork server, if one was started."""
        vars(self).pop("_sandbox", None)

    @cached_property
    def _sandbox(self) -> Sandbox[Matchers]:
        service = partial(
            Matchers.for_tokenizer, as_json(self._tokenizer), self._tokens.count, self._tokens.stop_ids
        )
        # Two threads may get here at once, and both must use the same one.
        return cast(Sandbox[Matchers], vars(self).setdefault("_sandbox", Sandbox(service)))


def _strictest(enforcing: Callable[[list[str]], Grammar], rules: list[str]) -> Grammar | None:
    """Find by bisection the grammar that enforces most of some rules, which do not compile together."""
    deadline, best, kept = time.monotonic() + _BISECTION_SECONDS, None, list[str]()
    pending = _halves(rules)
    while pending and time.monotonic() < deadline:
        tried = pending.pop(0)
        try:
            best = enforcing(kept + tried)
            kept += tried
        except RequestError:
            pending += _halves(tried)
    return best


def _halves(items: list[str]) -> list[list[str]]:
    return [items[: len(items) // 2], items[len(items) // 2 :]] if len(items) > 1 else []


class Constraints:
    """The grammars of an engine's open replies, and the masks that are being computed for them."""

    def __init__(self) -> None:
        self._grammars: dict[int, Grammar] = {}
        self._awaited: dict[int, Grammar] = {}
        self._written: dict[int, tuple[list[int | str], bool]] = {}
        """All that each reply has sent since its grammar's start, and the last `ends_only`."""

    def __contains__(self, request_id: int) -> bool:
        return request_id in self._grammars

    def add(self, request_id: int, grammar: Grammar) -> None:
        self._grammars[request_id] = grammar

    def advance(self, request_id: int, grammar_input: GrammarInput) -> None:
        """Queue a reply's new tokens. Its next mask comes from a later `collect`."""
        self._awaited[request_id] = grammar = self._grammars[request_id]
        grammar.unsent[request_id] = grammar_input
        tokens = [] if grammar_input.from_start else self._written.get(request_id, ([], False))[0]
        tokens += grammar_input.tokens
        self._written[request_id] = tokens, grammar_input.ends_only

    def ask_for_draft(self, request_id: int, request: DraftRequest) -> None:
        """Have a draft come with a reply's next mask, unless its tokens have been sent."""
        unsent = self._grammars[request_id].unsent
        if grammar_input := unsent.get(request_id):
            unsent[request_id] = grammar_input._replace(draft=request)

    def forget(self, request_id: int) -> None:
        self._awaited.pop(request_id, None)
        self._written.pop(request_id, None)
        if grammar := self._grammars.pop(request_id, None):
            grammar.unsent[request_id] = None

    def collect(self) -> dict[int, Mask]:
        """The masks that are ready. It waits a moment for those that this call asks for."""
        grammars = {grammar.worker.connection.fileno(): grammar for grammar in self._awaited.values()}
        fresh = {descriptor for descriptor, grammar in grammars.items() if grammar.send_tokens()}
        answers, deadline = select.poll(), time.monotonic() + _MASK_WAIT_SECONDS
        for descriptor in grammars:
            answers.register(descriptor, select.POLLIN)
        masks: dict[int, Mask] = {}
        while grammars:
            seconds = max(0, deadline - time.monotonic()) if fresh else 0
            if not (ready := answers.poll(1000 * seconds)):
                break
            for descriptor, _ in ready:
                answers.unregister(descriptor)
                fresh.discard(descriptor)
                masks |= grammars.pop(descriptor).receive_masks()
        for request_id, mask in list(masks.items()):
            has_ended = self._awaited.pop(request_id, None) is None
            if has_ended or (isinstance(mask, PagecastError) and self._retry(request_id)):
                del masks[request_id]
        return masks

    def _retry(self, request_id: int) -> bool:
        """After a shared worker's death, which another reply may have caused, give a reply one of its own."""
        if not (grammar := self._grammars[request_id]).is_shared:
            return False
        try:
            self._grammars[request_id] = grammar.copy()
        except WorkerLost:
            return False
        tokens, ends_only = self._written[request_id]
        self.advance(request_id, GrammarInput(tokens, from_start=True, ends_only=ends_only))
        return True

    def wait(self) -> None:
        """For an engine with nothing to compute: sleep until a mask is ready, or for a moment."""
        if awaited := {grammar.worker.connection for grammar in self._awaited.values() if grammar.in_flight}:
            wait(awaited, _MASK_WAIT_SECONDS)
