"""Triton kernels to gate. FAULT plants one of three faults: block, work or wrong."""
import os

import torch
import triton
import triton.language as tl

FAULTS = os.environ.get("FAULT", "").split()


@triton.jit
def add_kernel(a, b, out, n, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(out + at, tl.load(a + at, at < n) + tl.load(b + at, at < n), at < n)


def add(a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
    out, block = torch.empty_like(a), 128 if "block" in FAULTS else 1024
    add_kernel[(triton.cdiv(a.numel(), block),)](a, b, out, a.numel(), BLOCK=block)
    return out


@triton.jit
def swiglu_kernel(gate, up, out, n, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    g = tl.load(gate + at, at < n).to(tl.float32)
    tl.store(out + at, g * tl.sigmoid(g) * tl.load(up + at, at < n), at < n)


def swiglu(gate: torch.Tensor, up: torch.Tensor) -> torch.Tensor:
    out = torch.empty_like(gate)
    blocks = triton.cdiv(gate.numel(), 1024) - ("wrong" in FAULTS)
    swiglu_kernel[(blocks,)](gate, up, out, gate.numel(), BLOCK=1024)
    return out


@triton.jit
def softmax_kernel(x, out, columns, BLOCK: tl.constexpr):
    column = tl.arange(0, BLOCK)
    at = tl.program_id(0) * columns + column
    row = tl.load(x + at, column < columns, other=-float("inf")).to(tl.float32)
    powers = tl.exp(row - tl.max(row))
    tl.store(out + at, powers / tl.sum(powers), column < columns)


def softmax(x: torch.Tensor) -> torch.Tensor:
    out = torch.empty_like(x)
    softmax_kernel[(x.shape[0],)](x, out, x.shape[1], BLOCK=triton.next_power_of_2(x.shape[1]))
    return out


@triton.jit
def rms_norm_kernel(x, out, columns, BLOCK: tl.constexpr):
    column = tl.arange(0, BLOCK)
    at = tl.program_id(0) * columns + column
    row = tl.load(x + at, column < columns, other=0).to(tl.float32)
    tl.store(out + at, row * tl.rsqrt(tl.sum(row * row) / columns + 1e-6), column < columns)


def rms_norm(x: torch.Tensor) -> torch.Tensor:
    out = torch.empty_like(x)
    rms_norm_kernel[(x.shape[0],)](x, out, x.shape[1], BLOCK=triton.next_power_of_2(x.shape[1]))
    return out


@triton.jit
def newton_kernel(x, out, STEPS: tl.constexpr, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    value = tl.load(x + at)
    guess = tl.full((BLOCK,), 0.5, tl.float32)
    for _ in tl.static_range(STEPS):
        guess = guess * (2 - value * guess)
    tl.store(out + at, guess)


def reciprocal(x: torch.Tensor) -> torch.Tensor:
    """Of numbers from 1 to 2, in far more steps than it needs, so that arithmetic bounds it."""
    out = torch.empty_like(x)
    newton_kernel[(x.numel() // 1024,)](x, out, STEPS=103 if "work" in FAULTS else 100, BLOCK=1024)
    return out


@triton.autotune([triton.Config({"BLOCK": block}) for block in (64, 2048)], key=["n"], restore_value=["x"], cache_results=True)
@triton.jit
def halve_kernel(x, n, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(x + at, tl.load(x + at, at < n) / 2, at < n)


def halve_(x: torch.Tensor) -> None:
    halve_kernel[lambda meta: (triton.cdiv(x.numel(), meta["BLOCK"]),)](x, x.numel())
