"""Fetches WordNet. Nothing else in the game uses the network."""

import hashlib
import io
import tarfile
import urllib.request
from collections.abc import Callable
from http.client import HTTPException
from pathlib import PurePosixPath

from boggle_tui.engine.errors import GameError
from boggle_tui.storage import definitions, files

URL = "https://wordnetcode.princeton.edu/wn3.1.dict.tar.gz"
SHA256 = "3f7d8be8ef6ecc7167d39b10d66954ec734280b5bdcd57f7d9eafe429d11c22a"
SIZE = 16_400_000
TIMEOUT_SECONDS = 20


def install(progress: Callable[[float], object]) -> None:
    archive = _download(progress)
    if hashlib.sha256(archive).hexdigest() != SHA256:
        raise GameError("the download is not the WordNet that was expected; nothing was installed")
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        for member in tar:
            name = PurePosixPath(member.name).name
            if name in definitions.FILES and (content := tar.extractfile(member)):
                files.write_bytes(definitions.own_folder() / name, content.read())


def _download(progress: Callable[[float], object]) -> bytes:
    archive = bytearray()
    try:
        with urllib.request.urlopen(URL, timeout=TIMEOUT_SECONDS) as response:
            while len(archive) < 2 * SIZE and (block := response.read(1 << 16)):
                archive += block
                progress(min(1, len(archive) / SIZE))
    except (OSError, HTTPException) as error:
        raise GameError(f"cannot fetch {URL}: {getattr(error, 'reason', error)}") from None
    return bytes(archive)
