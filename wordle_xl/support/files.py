"""Reading and writing users' files safely."""

import codecs
import os
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wordle_xl.support.errors import WordleError

MOST_BYTES = 10_000_000
MOST_UNPACKED_BYTES = 100_000_000
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A temporary path beside `path`, which takes its place only if the block runs to its end."""
    try:
        target = path.resolve()  # a link stays a link
        if target.exists() and not target.is_file():
            raise WordleError(f"Cannot write {path}: it is not an ordinary file.")
        draft = target.parent / f".{os.urandom(6).hex()}.tmp{path.suffix}"
        draft.touch(exist_ok=False)
        try:
            yield draft
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        hint = " If it is open in another program, close it." if isinstance(error, PermissionError) else ""
        raise WordleError(f"Cannot write {path}: {error.strerror or error}.{hint}") from None


def cache_folder() -> Path:
    """Where compiled code and interrupted runs are kept. It may not exist yet, and is safe to delete."""
    if chosen := os.environ.get("WORDLE_XL_CACHE"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_cache_path("wordle-xl", appauthor=False)


def read_bytes(path: Path, limit: int = MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise WordleError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from None
    if len(data) > limit:
        raise WordleError(f"{path.name} is too large: the limit is {limit // 1_000_000} MB.")
    return data


def check_unpacked_size(archive: zipfile.ZipFile, name: str) -> None:
    """Refuse a workbook that is small only because it is packed."""
    if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
        raise WordleError(f"{name} is too large: it unpacks to over {MOST_UNPACKED_BYTES // 1_000_000} MB.")


def decode(data: bytes, name: str) -> str:
    """Text in UTF-8, UTF-16, UTF-32 or, failing those, Windows-1252."""
    encodings = [encoding for mark, encoding in BYTE_ORDER_MARKS.items() if data.startswith(mark)][:1]
    if not encodings and 4 * data.count(0) > len(data):
        encodings = ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    for encoding in encodings or ["utf-8-sig", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text:
            return text
    raise WordleError(f"{name} is not a text file that can be read: save it as UTF-8 text or as .xlsx.")
