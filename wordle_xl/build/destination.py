"""Where a new workbook may be written."""

from os import PathLike
from pathlib import Path

from wordle_xl.support.errors import WordleError


def destination(path: str | PathLike[str] | None, suffix: str, *, force: bool) -> Path:
    """The file that `path` stands for. Raises WordleError if it cannot or should not be written."""
    path = Path(path or ".").expanduser()
    try:
        path = path / "wordle" if path.is_dir() else path
        path = path if path.suffix else path.with_suffix(suffix)
        taken, has_folder = path.exists(), path.parent.is_dir()
    except (OSError, ValueError) as error:
        raise WordleError(f"Cannot write {path}: {getattr(error, 'strerror', error)}.") from None
    if path.suffix.lower() != suffix:
        kind = "with macros" if suffix == ".xlsm" else "without macros"
        raise WordleError(f"The name of a workbook {kind} must end in {suffix}, not {path.suffix}.")
    if not has_folder:
        raise WordleError(f"Cannot write {path}: there is no folder {path.parent}.")
    if taken and not force:
        raise WordleError(f"{path} exists already. Choose another name, or replace it with --force.")
    return path
