"""The harness's messages end in advice for C. This puts it in the fixture's terms."""
from __future__ import annotations

import re

CAPTURE = 'This work cannot be captured in a graph. Use method="stream", or method="wall" if it waits for the device.'
IN_PLACE = "If the callable changes its own input, or writes only a part of what it returns, list that in `in_place`."
OTHER_STREAM = 'Launch on the current stream, or make that wait for the other. For work that does not, use method="wall".'
RECORDED = 'The baseline was recorded with method="{}", which this work no longer suits. If that is meant, record it again.'

# The advice, and the method that would suit the work.
_BY_MENTION = {
    "BG_STREAM": (CAPTURE, "stream"),
    "bg_cuda_synchronises": ('Use method="wall".', "wall"),
    "bg_cuda_stream": (OTHER_STREAM, "wall"),
    "bg_checking": ("Every call must do the same work.", None),
    "bg_cuda_needs": ("To skip the test on smaller cards, call pytest.skip().", None),
}


def in_python_terms(message: str) -> tuple[str, str | None]:
    for mention, (advice, method) in _BY_MENTION.items():
        if mention in message:
            fact = re.sub(r"(\n|: )[^:\n]*\b(bg|BG)_.*", "", message, flags=re.DOTALL)
            return f"{fact}\n{advice}", method
    return message, None
