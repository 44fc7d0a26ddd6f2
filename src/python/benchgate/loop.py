"""The fixture's callable as a case of the C harness: warming up, and the harness's loop."""
from __future__ import annotations

from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import Any, Callable

from . import frameworks
from .arrays import Snapshot, outputs_in, region_of, spoil
from .library import CALLBACK, Library, c_text
from .work import Work


class Loop:
    """`run` is the case's function. `stage` tells where an exception came from."""

    def __init__(self, library: Library, work: Work, site: tuple[str, int], other_bytes: int) -> None:
        self._library, self.work = library, work
        self._site = c_text(site[0]), site[1]
        self._other_bytes = other_bytes  # that the frameworks hold, and that are not this case's
        self._snapshot: Snapshot | None = None
        self._case: int | None = None  # while the loop runs
        self._has_spans = False
        self._error: BaseException | None = None
        self.stage = "warming"
        self.result: Any = None

    def warm_up(self) -> Any:
        """One call outside the harness, which compiles, tunes and fills the allocator's cache."""
        __tracebackhide__ = True
        if not self._snapshot:
            before = frameworks.held_bytes()
            self._snapshot = Snapshot(self.work.in_place)
            self._other_bytes += frameworks.held_bytes() - before
        result = self.work.call_first()
        self._snapshot.restore()
        return result

    def phase(self, name: str | None) -> None:
        self._has_spans = True
        if not self._case or self.work.method != "phase":
            return
        if name is None:
            self._library.bg_phase_end(self._case)
        else:
            self._library.bg_phase(self._case, c_text(name))

    def run(self, case: int, on_device: bool) -> None:
        __tracebackhide__ = True
        library, work = self._library, self.work
        library.bg_bytes(case, int(work.bytes))
        library.bg_flops(case, work.flops)
        library.bg_items(case, work.items)
        library.bg_layouts(case, 1)  # the test has allocated its inputs, and cannot be asked for new ones
        with ExitStack() as streams:
            if not work.on_host_clock:
                self._share_stream(case, streams)
                self.warm_up()
            if on_device:
                library.bg_cuda_note_launches(True)
                self._report_peak(case)
                library.bg_cuda_note_launches(False)
            restore = CALLBACK(self._restore)
            if work.on_host_clock:
                self._poison(case, on_device)
            if work.on_host_clock and work.in_place:
                library.bg_before_pass(case, restore, None)
            elif work.in_place:
                self._declare_in_place(case)
            self._case = case
            try:
                self._make_passes(case, on_device)
            finally:
                self._case = None
        if self._error:
            raise self._error

    def _share_stream(self, case: int, streams: ExitStack) -> None:
        """Times the current stream. The default one cannot be captured, so the harness's replaces it."""
        __tracebackhide__ = True
        usable = [framework for framework in frameworks.imported() if framework.is_usable()]
        if any(framework.device() for framework in usable):
            raise RuntimeError("benchgate times the first visible device: choose the card with CUDA_VISIBLE_DEVICES")
        stream = next((framework.stream() for framework in usable if framework.stream()), None)
        if stream:
            self._library.bg_cuda_use_stream(case, stream)
        for framework in usable:
            streams.enter_context(framework.use_stream(stream or self._library.bg_cuda_stream(case)))

    def _report_peak(self, case: int) -> None:
        """Makes a call. The peak is what the test holds between calls, and what that call adds."""
        __tracebackhide__ = True
        if started := frameworks.counting():
            rise = sum(framework.rise_in(self.warm_up) for framework in started)
            held = max(frameworks.settled_bytes() - self._other_bytes, 0)
            self._library.bg_count_bytes(case, b"peak-memory", held + rise)
        else:
            self.warm_up()

    def _declare_in_place(self, case: int) -> None:
        __tracebackhide__ = True
        on_host, call = [], self.work.call
        for value in self.work.in_place:
            if (region := region_of(value)) and region.on_device:
                self._library.bg_cuda_in_place(case, region.start, region.size)
            elif not getattr(value, "is_cuda", False):
                on_host.append(value)
            elif 0 not in value.shape:
                raise TypeError(f'in_place can put this {type(value).__name__} back only with method="wall" or "phase"')
        snapshot = self._snapshot = Snapshot(on_host)

        def call_afresh() -> Any:
            __tracebackhide__ = True
            snapshot.restore()  # the device's clock does not see this
            return call()

        self.work = replace(self.work, call=call_afresh)

    def _poison(self, case: int, on_device: bool) -> None:
        """On the host's clock: makes a call and spoils its result, whose memory the checked call will get."""
        __tracebackhide__ = True
        result = self.warm_up()
        restored = [region for region in map(region_of, self.work.in_place) if region]
        outputs = [region for region in outputs_in(result) if not any(map(region.overlaps, restored))]
        spoil([region for region in outputs if not region.on_device])
        for region in outputs:
            if region.on_device and on_device:
                self._library.bg_cuda_adopt_output(case, region.start, region.size)

    def _restore(self, _: object) -> None:
        try:
            if self._snapshot:
                self._snapshot.restore()
        except BaseException as error:  # noqa: BLE001 - ctypes would print it and go on
            self._error = error
            self._library.bg_fail(self._case, b"the data could not be put back")

    def _call_as_span(self) -> Any:
        __tracebackhide__ = True
        self.phase("call")
        return self.work.call()

    def _make_passes(self, case: int, on_device: bool) -> None:
        __tracebackhide__ = True
        library, work = self._library, self.work
        more: Callable[[], bool] = partial(library.bg_next, case)
        begin: Callable[[], bool] = partial(library.bg_cuda_next_, case, *self._site) if on_device else more
        call = self._call_as_span if work.method == "phase" and not self._has_spans else work.call
        if not begin():
            return
        if not work.on_host_clock and not self._prime(case):
            return
        self.stage = "looping"
        self.result = call()
        if library.bg_checking(case):
            self.stage = "checking"
            work.verify(self.result)
            self.stage = "looping"
            library.bg_checked(case)
        while more():
            call()

    def _prime(self, case: int) -> bool:
        """The harness's first pass. It then poisons the result, whose memory the checked call will get."""
        __tracebackhide__ = True
        result = self.work.call()
        for region in outputs_in(result):
            if region.on_device:
                self._library.bg_cuda_adopt_output(case, region.start, region.size)
        return bool(self._library.bg_next(case))
