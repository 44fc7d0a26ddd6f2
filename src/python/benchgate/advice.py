"""The harness's messages end in advice for C. This puts it in the fixture's terms."""
import re

CAPTURE = 'This work cannot be captured in a graph. Use method="stream", or method="wall" if it waits for the device.'
IN_PLACE = "If the callable changes its own input, or writes only a part of what it returns, list that in `in_place`."
OTHER_STREAM = 'Launch on the current stream, or make that wait for the other. For work that does not, use method="wall".'

_BY_MENTION = {
    "BG_STREAM": CAPTURE,
    "bg_cuda_synchronises": 'Use method="wall".',
    "bg_cuda_stream": OTHER_STREAM,
    "bg_checking": "Every call must do the same work.",
    "bg_cuda_needs": "To skip the test on smaller cards, call pytest.skip().",
}


def in_python_terms(message: str) -> str:
    for mention, advice in _BY_MENTION.items():
        if mention in message:
            fact = re.sub(r"(\n|: )[^:\n]*\b(bg|BG)_.*", "", message, flags=re.DOTALL)
            return f"{fact}\n{advice}"
    return message
