"""The kernel as machine code: compiled by numba once, kept in the cache folder, and called through ctypes.

Numba's own cache would do, but importing numba and waking its compiler takes about half a second of every
press. Loading the finished code needs only llvmlite, which takes a tenth of that.
"""

import ctypes
import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wordle_xl.support.errors import WordleError
from wordle_xl.support.files import cache_folder, replacing
from wordle_xl.support.progress import Progress, silent

ENTRY = "wordle_xl_search"
ENTRY_TYPE = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_void_p, *[ctypes.c_int64] * 3)
C_LIBRARY = ("memset", "memcpy", "memmove")
CHECKSUM_BYTES = 32
JOB = "Compiling the search (once)"


class NoKernel(WordleError):
    """Exact search cannot run on this machine."""


@dataclass(frozen=True)
class Kernel:
    run: Callable[[int, int, int, int], int]  # kernel.branch.run
    engine: object  # owns the code
    trouble: str | None  # what the user should know of the cache


_loaded: Kernel | str | None = None  # or why that failed


def load_kernel(progress: Progress = silent) -> Kernel:
    """The kernel, compiled now if the cache lacks it. Raises NoKernel if that cannot be done."""
    global _loaded
    if _loaded is None:
        try:
            _loaded = _load(progress)
        except Exception as error:  # a broken numba or llvmlite can raise anything
            cause = f"{type(error).__name__}: {str(error).strip().partition(chr(10))[0]}"
            _loaded = f"Exact search is unavailable, as numba failed ({cause})."
    if isinstance(_loaded, str):
        raise NoKernel(_loaded)
    return _loaded


def compile_kernel(progress: Progress = silent) -> str | None:
    """See to it that later runs need not compile. A fault raises nothing, but returns a note."""
    try:
        return load_kernel(progress).trouble
    except NoKernel as error:
        return str(error)


def cache_trouble() -> list[str]:
    """The note on the cache, if the kernel has been loaded and there is one."""
    return [_loaded.trouble] if isinstance(_loaded, Kernel) and _loaded.trouble else []


def kernel_status() -> tuple[bool, str]:
    """Whether the search is ready without compiling, and a line that says so. Compiles nothing."""
    try:
        path = _cache_path(_llvm())
    except Exception as error:
        return False, f"numba's llvmlite cannot load ({error}), so advice will be unproven"
    if _read(path):
        return True, f"compiled, in {path}"
    state = f"{path} is damaged" if os.path.exists(path) else "not compiled yet"  # noqa: PTH110
    return False, f"{state}; `wordle-xl build` or the next search compiles it"


def _load(progress: Progress) -> Kernel:
    llvm = _llvm()
    path = _cache_path(llvm)
    code, trouble = _read(path), None
    if code is None:
        if os.path.exists(path):  # noqa: PTH110 (Path.exists raises where the folder is unreadable)
            trouble = "The compiled search in the cache was damaged, and has been compiled again."
        code = _compile(llvm, progress)
        trouble = _write(path, code) or trouble
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _machine(llvm))
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    address = engine.get_function_address(ENTRY)
    if not address:
        raise LookupError("the compiled code has no entry point")
    return Kernel(ENTRY_TYPE(address), engine, trouble)


def _llvm() -> Any:
    import llvmlite.binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    return llvm


def _processor(llvm: Any) -> tuple[str, str]:
    """This processor's name and features, as far as LLVM can tell."""
    features = ""
    with suppress(RuntimeError):
        features = llvm.get_host_cpu_features().flatten()
    return llvm.get_host_cpu_name(), features


def _machine(llvm: Any) -> Any:
    """The target, with the settings that numba uses for its own code."""
    target = llvm.Target.from_triple(llvm.get_process_triple())
    relocation = {"x86": "static", "ppc": "pic"}.get(target.name[:3], "default")
    return target.create_target_machine(*_processor(llvm), opt=3, reloc=relocation, jit=True)


def _cache_path(llvm: Any) -> Path:
    """A name that changes with the kernel's source, the processor and the compiler."""
    here = Path(__file__).parent
    digest = hashlib.sha256(
        repr((llvm.get_process_triple(), _processor(llvm), llvm.llvm_version_info)).encode()
    )
    for source in [here / "native.py", here / "workspace.py", *sorted(here.glob("kernel/*.py"))]:
        digest.update(source.read_bytes())
    return cache_folder() / f"search-{digest.hexdigest()[:16]}.bin"


def _read(path: Path) -> bytes | None:
    """The stored code, if it is there and whole."""
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    checksum, code = stored[:CHECKSUM_BYTES], stored[CHECKSUM_BYTES:]
    return code if checksum == hashlib.sha256(code).digest() else None


def _write(path: Path, code: bytes) -> str | None:
    """Store the code; returns a note if that fails."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as draft:
            draft.write_bytes(hashlib.sha256(code).digest() + code)
    except (OSError, WordleError):
        return (
            f"The compiled search cannot be kept in {path.parent}, so every run compiles it again. "
            "Set WORDLE_XL_CACHE to a folder that can be written."
        )
    return None


def _compile(llvm: Any, progress: Progress) -> bytes:
    """An object file with the kernel, which needs nothing of numba or Python."""
    progress(JOB, 0, 3)
    import numba

    if numba.config.DISABLE_JIT:
        raise RuntimeError("NUMBA_DISABLE_JIT is set")
    from wordle_xl.solver.one_board.kernel import branch, lanes

    progress(JOB, 1, 3)
    entry = numba.cfunc(branch.SIGNATURE, **lanes.OPTIONS)(branch.run)
    progress(JOB, 2, 3)
    module = llvm.parse_assembly(entry.inspect_llvm())
    for symbol in [*module.functions, *module.global_variables]:
        if symbol.name == entry.native_name:
            symbol.name = ENTRY
        elif not symbol.is_declaration:
            symbol.linkage = "internal"  # which lets the optimiser see that nothing raises
    machine = _machine(llvm)
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    for symbol in [*module.functions, *module.global_variables]:
        if symbol.is_declaration and not symbol.name.startswith(("llvm.", *C_LIBRARY)):
            raise LookupError(f"the compiled code would need {symbol.name}")
    code: bytes = machine.emit_object(module)
    progress(JOB, 3, 3)
    return code
