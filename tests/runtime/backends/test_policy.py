"""Options, the device policy, and the machine's limits."""

from pathlib import Path

import pytest

import pagecast
from pagecast.host import hardware as host
from pagecast.host.hardware import GIB, Cpu
from pagecast.host.isa import KERNEL_FEATURES, MACHINE_ISAS
from pagecast.manifests.artifact import read_manifest
from pagecast.manifests.errors import OptionError
from pagecast.runtime.backends import memory
from pagecast.runtime.backends.backend import open_backend
from pagecast.runtime.backends.policy import choose_policy, without_native_kernels
from pagecast.runtime.core.batch import Chunk, StepBatch
from pagecast.runtime.options import EngineOptions
from pagecast.storage.verified import open_artifact
from tests.runtime.backends.native.libraries import lowering_of

AVX2 = Cpu("plain", frozenset({"avx2", "fma", "f16c"}))
BF16 = Cpu("bf16", AVX2.flags | {"avx512_bf16"})
AMX = Cpu("amx", BF16.flags | {"amx_bf16", *KERNEL_FEATURES["amx"]})
N1 = Cpu("neoverse n1", frozenset(KERNEL_FEATURES["dotprod"]))
M2 = Cpu("apple m2", N1.flags | {"i8mm"})
V2 = Cpu("neoverse v2", M2.flags | {"sve"})


@pytest.fixture(scope="module")
def manifest(artifact):
    return read_manifest(artifact())


@pytest.mark.parametrize(
    ("cpu", "options", "expected"),
    [
        (AVX2, {}, ("f32", "u8", 32, True)),
        (BF16, {}, ("f32", "u8", 32, True)),
        (AVX2, {"kernels": "stock"}, ("f32", "f16", 32, True)),
        (AVX2, {"kernels": "stock", "kv_precision": "u8"}, ("f32", "u8", 32, True)),
        (BF16, {"precision": "bf16"}, ("bf16", "bf16", 32, True)),
        (BF16, {"kv_precision": "bf16"}, ("bf16", "bf16", 32, True)),
        (AMX, {}, ("f32", "u8", 32, True)),
        (AMX, {"kernels": "stock"}, ("bf16", "bf16", 32, False)),
        (AMX, {"precision": "exact"}, ("f32", "f32", 32, True)),
        (AVX2, {"device": "gpu.1"}, ("f16", "f16", 16, False)),
    ],
)
def test_each_device_gets_its_policy(manifest, cpu, options, expected):
    policy = choose_policy(EngineOptions(**options), manifest, cpu)
    assert (policy.compute, policy.kv_precision, policy.block_size, policy.merge_projections) == expected


@pytest.mark.parametrize(
    ("cpu", "options", "message"),
    [
        (AVX2, {"precision": "bf16"}, "needs a CPU with"),
        (AVX2, {"kv_precision": "bf16"}, "needs a CPU with"),
        (BF16, {"precision": "bf16", "kv_precision": "f16"}, "cannot use an f16 cache"),
        (AVX2, {"precision": "exact", "kv_precision": "u8"}, "keeps an f32 cache"),
        (AVX2, {"device": "GPU", "kv_precision": "u8"}, "keeps an f16 cache"),
        (AVX2, {"device": "TPU"}, "Choose CPU"),
    ],
)
def test_what_the_device_cannot_run_is_refused(manifest, cpu, options, message):
    with pytest.raises(pagecast.PagecastError, match=message):
        choose_policy(EngineOptions(**options), manifest, cpu)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"kv_cache_gib": -1}, "kv_cache_gib.*greater than 0"),
        ({"kv_cache_gib": float("nan")}, "finite"),
        ({"kv_cache_gib": 1e-9}, "cannot hold one block"),
        ({"kv_cache_gib": 1e12}, "cannot be reserved"),
        ({"threads": 0}, "threads"),
        ({"device": "GPU.9"}, "finds no device"),
        ({"cache": 1}, "Unknown option 'cache'"),
    ],
)
def test_a_bad_option_is_a_clear_error(artifact, options, message):
    with pytest.raises(pagecast.PagecastError, match=message):
        pagecast.load(artifact(), **options)


def test_a_keyword_beats_its_variable_and_a_bad_variable_is_named(monkeypatch):
    monkeypatch.setenv("PAGECAST_THREADS", "3")
    assert (EngineOptions.resolve({}).threads, EngineOptions.resolve({"threads": 1}).threads) == (3, 1)
    monkeypatch.setenv("PAGECAST_THREADS", "many")
    with pytest.raises(pagecast.PagecastError, match="PAGECAST_THREADS"):
        EngineOptions.resolve({})


@pytest.mark.parametrize(
    "files",
    [
        {"proc/self/cgroup": "0::/a/b", "sys/fs/cgroup/a/b/memory.max": "max"}
        | {"sys/fs/cgroup/a/memory.max": "3000", "sys/fs/cgroup/a/memory.stat": "anon 1000\nfile 900"}
        | {"sys/fs/cgroup/a/cpu.max": "50000 100000"},
        {"proc/self/cgroup": "4:memory:/a\n3:cpu,cpuacct:/a"}
        | {"sys/fs/cgroup/memory/a/memory.limit_in_bytes": "2000"}
        | {"sys/fs/cgroup/cpu/a/cpu.cfs_quota_us": "9\n", "sys/fs/cgroup/cpu/a/cpu.cfs_period_us": "9\n"},
    ],
    ids=["v2", "v1"],
)
def test_cgroup_limits_count(tmp_path, files):
    for name, text in (files | {"proc/meminfo": "MemAvailable: 999 kB"}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert (host.available_memory(tmp_path), host.usable_cpus(tmp_path)) == (2000, 1)


def test_the_default_cache_is_4_gib_or_what_memory_allows(manifest, monkeypatch):
    def budget(available):
        monkeypatch.setattr(memory, "available_memory", lambda: available)
        return memory.cache_budget(manifest, EngineOptions(), choose_policy(EngineOptions(), manifest, AVX2))

    assert budget(64 * GIB) == 4 * GIB
    assert GIB < budget(2 * GIB) < 1.5 * GIB
    with pytest.raises(pagecast.PagecastError, match="is available"):
        budget(GIB // 100)


@pytest.mark.parametrize("kv_precision", ["u8", "u4", "f16", "f32"])
@pytest.mark.parametrize("kernels", ["auto", "stock"])
def test_the_estimated_block_is_the_backends(artifact, manifest, kv_precision, kernels):
    options = EngineOptions(kv_precision=kv_precision, kernels=kernels)
    backend = open_backend(open_artifact(artifact()), options)
    request, _ = backend._loaded
    stock = [tensor.data for tensor in request.cache.tensors.values()]
    reserved = sum(array.nbytes for array in stock or [lowering_of(backend).cache.arrays[0].rows])
    block_bytes = memory.block_bytes(manifest.kv.layers, backend.policy)
    assert block_bytes * backend.cache_config.num_blocks == reserved


@pytest.mark.parametrize("kernels", ["auto", "stock"])
def test_closing_a_backend_unmaps_its_weights_and_refuses_later_steps(scratch_artifact, kernels):
    def is_mapped():
        return str(scratch_artifact) in Path("/proc/self/maps").read_text()

    backend = open_backend(open_artifact(scratch_artifact), EngineOptions(kernels=kernels))
    batch = StepBatch.from_chunks([Chunk([1, 2], 0, [0])], 32)
    backend.forward(batch)
    assert is_mapped()
    backend.close()
    backend.close()
    assert not is_mapped()
    with pytest.raises(pagecast.PagecastError, match="is closed"):
        backend.forward(batch)


def test_options_that_change_a_block_change_the_cache_format(manifest):
    def cache_format(cpu, **options):
        options = EngineOptions(**options)
        policy = choose_policy(options, manifest, cpu)
        return memory.plan_cache(manifest, options, policy, range(2)).config.cache_format

    changes = [{}, {"kernels": "stock"}, {"kv_precision": "f32"}, {"precision": "exact", "kernels": "native"}]
    formats = [cache_format(AMX), *(cache_format(AVX2, **options) for options in changes)]
    assert len(set(formats)) == len(formats)
    assert cache_format(AVX2, threads=1, kv_cache_gib=1) == cache_format(AVX2)


def test_the_cache_is_touched_only_as_used(artifact):
    folder = artifact()
    before = host.resident_memory()
    with pagecast.load(folder, kv_cache_gib=4) as llm:
        llm.generate(["one"], max_tokens=4)
        assert host.resident_memory() - before < GIB / 8


@pytest.mark.parametrize(
    ("cpu", "options", "isa", "why_stock"),
    [
        (AVX2, {}, "avx2", ""),
        (Cpu("vnni", frozenset(KERNEL_FEATURES["avx512_vnni"])), {}, "avx512_vnni", ""),
        (Cpu("alder lake", AVX2.flags | {"avx_vnni"}), {}, "avx_vnni", ""),
        (Cpu("skylake", frozenset(KERNEL_FEATURES["avx512"])), {}, "avx512", ""),
        (AVX2, {"precision": "exact"}, None, "exact"),
        (N1, {}, "dotprod", ""),
        (M2, {}, "i8mm", ""),
        (M2, {"precision": "exact"}, "i8mm", ""),
        (V2, {"precision": "exact"}, None, "exact"),
        (Cpu("a64fx", frozenset({"asimd", "sve"})), {}, None, "dot product"),
        (AMX, {}, "amx", ""),
        (BF16, {"precision": "bf16"}, None, "bf16"),
    ],
)
def test_each_cpu_gets_its_kernels(manifest, cpu, options, isa, why_stock):
    policy = choose_policy(EngineOptions(**options), manifest, cpu)
    assert policy.isa == isa
    assert why_stock in policy.why_stock


@pytest.mark.parametrize(
    ("options", "cure"),
    [({"kernels": "stock"}, "Use kernels 'auto'"), ({"kv_precision": "u4"}, "among u8, f16, f32")],
)
def test_openvinos_attention_is_refused_on_arm_without_sve(manifest, options, cure):
    assert choose_policy(EngineOptions(**options), manifest, V2).compute == "f32"
    with pytest.raises(OptionError, match=f"needs SVE.*{cure}"):
        choose_policy(EngineOptions(**options), manifest, M2)


def test_without_sve_missing_kernels_are_an_error_with_their_cause(manifest):
    policy = choose_policy(EngineOptions(), manifest, N1)
    with pytest.raises(OptionError, match=r"needs SVE.*Install g\+\+"):
        without_native_kernels(policy, EngineOptions(), "they were not built. Install g++")


def test_on_arm_memory_is_budgeted_for_openvinos_matrices_in_f32(manifest):
    def weights(cpu, precision):
        options = EngineOptions(precision=precision)
        return memory.estimate_memory(
            manifest, options, choose_policy(options, manifest, cpu), users=1, context=1
        ).weights

    assert weights(N1, "auto") == weights(AVX2, "auto")
    assert weights(N1, "exact") > 8 * weights(N1, "auto") > weights(AVX2, "exact")


def test_amx_multiplies_fp16_weights_in_bf16_unless_native_kernels_are_asked_for(artifact):
    manifest = read_manifest(artifact(weights="fp16"))
    automatic, native = (choose_policy(EngineOptions(kernels=k), manifest, AMX) for k in ("auto", "native"))
    assert (automatic.compute, automatic.isa) == ("bf16", None)
    assert (native.compute, native.isa) == ("f32", "amx")


@pytest.mark.parametrize("cap", KERNEL_FEATURES)
def test_a_variable_caps_the_instruction_set(monkeypatch, cap):
    monkeypatch.setenv("PAGECAST_MAX_ISA", cap)
    (isas,) = (isas for isas in MACHINE_ISAS.values() if cap in isas)
    assert Cpu("all", frozenset().union(*isas.values())).kernel_isas[0] == cap
    assert (AVX2.kernel_isas, N1.kernel_isas) == (["avx2"], ["dotprod"])
