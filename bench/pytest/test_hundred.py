"""A hundred cases of Triton, PyTorch and torch.compile, and a training step."""
import pytest
import torch
import triton_kernels as kernels
from torch.nn import functional
from torch.testing import assert_close

types = pytest.mark.parametrize("dtype", [torch.float32, torch.float16, torch.bfloat16], ids=["f32", "f16", "bf16"])
sizes = pytest.mark.parametrize("n", [1 << power for power in (14, 16, 18, 22, 24, 25, 26)])
shapes = pytest.mark.parametrize(("rows", "columns"), [(64, 1000), (512, 1024), (16384, 1024), (32768, 1000), (65536, 1024)])


def rand(*shape, dtype=torch.float32):
    return torch.rand(*shape, dtype=dtype, device="cuda")


@types
@sizes
def test_add(benchgate, n, dtype):
    a, b = rand(n, dtype=dtype), rand(n, dtype=dtype)
    benchgate(lambda: kernels.add(a, b), check=lambda out: assert_close(out, a + b), bytes=3 * a.nbytes)


@types
@sizes
def test_swiglu(benchgate, n, dtype):
    gate, up = rand(n, dtype=dtype), rand(n, dtype=dtype)
    benchgate(lambda: kernels.swiglu(gate, up), bytes=3 * up.nbytes,
              check=lambda out: assert_close(out, (functional.silu(gate.float()) * up).to(dtype)))


@types
@shapes
def test_softmax(benchgate, rows, columns, dtype):
    x = rand(rows, columns, dtype=dtype)
    benchgate(lambda: kernels.softmax(x), check=lambda out: assert_close(out, x.softmax(1)), bytes=2 * x.nbytes)


@types
@shapes
def test_rms_norm(benchgate, rows, columns, dtype):
    x = rand(rows, columns, dtype=dtype)
    benchgate(lambda: kernels.rms_norm(x), bytes=2 * x.nbytes,
              check=lambda out: assert_close(out, functional.rms_norm(x.float(), [columns], eps=1e-6).to(dtype)))


@pytest.mark.parametrize("n", [1 << 22, 1 << 24])
def test_reciprocal(benchgate, n):
    x = rand(n) + 1
    benchgate(lambda: kernels.reciprocal(x), check=lambda out: assert_close(out, 1 / x), items=n)


@pytest.mark.parametrize("n", [1 << 25, 1 << 26])
def test_halve_in_place(benchgate, n):
    x = rand(n)
    want = x / 2
    benchgate(lambda: kernels.halve_(x), check=lambda _: assert_close(x, want), in_place=x, bytes=2 * x.nbytes)


@types
@shapes
def test_row_sums(benchgate, rows, columns, dtype):
    x = rand(rows, columns, dtype=dtype)
    benchgate(lambda: x.sum(1), check=lambda out: assert_close(out, x.double().sum(1).to(dtype)), bytes=x.nbytes)


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16], ids=["f16", "bf16"])
@pytest.mark.parametrize("n", [256, 1024, 2048])
def test_matmul(benchgate, n, dtype):
    a, b = rand(n, n, dtype=dtype), rand(n, n, dtype=dtype)
    benchgate(lambda: a @ b, check=lambda out: assert_close(out, (a.float() @ b.float()).to(dtype)), flops=2 * n**3)


def gelu_and_scale(x, scale):
    return functional.gelu(x) * scale + 1


def test_compiled(benchgate):
    x, scale = rand(1 << 25), rand(1 << 25)
    compiled = torch.compile(gelu_and_scale)
    benchgate(lambda: compiled(x, scale), check=lambda out: assert_close(out, gelu_and_scale(x, scale)), bytes=3 * x.nbytes)


@pytest.mark.parametrize("method", ["graph", "wall"])
def test_training_step(benchgate, method):
    torch.manual_seed(0)
    model = torch.nn.Sequential(torch.nn.Linear(1024, 2048, device="cuda"), torch.nn.GELU(), torch.nn.Linear(2048, 1024, device="cuda"))
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    x, y = rand(1024, 1024), rand(1024, 1024)

    def step():
        optimizer.zero_grad()
        loss = functional.mse_loss(model(x), y)
        loss.backward()
        optimizer.step()
        return loss.detach()

    benchgate(step, check=lambda loss: functional.mse_loss(model(x), y) < loss, in_place=model.parameters(), method=method)
