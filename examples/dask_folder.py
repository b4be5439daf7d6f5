"""Usage: dask_folder.py SCHEDULER PHOTO_FOLDER OUTPUT_FOLDER

Finds the faces in a folder of photos on a Dask cluster, whose machines all see both folders. Each part of the
photos gets a file of JSON lines. Run it again after an interruption, or for new photos: it does the rest.
"""

import json
import sys
import uuid
from pathlib import Path
from typing import Any

from distributed import Client

import detect

SUFFIXES = {".jpg", ".jpeg", ".png", ".webp", ".tif", ".tiff", ".heic", ".avif", ".jxl", ".bmp"}


def record_of(photo: Path, detector: detect.Detector) -> dict[str, Any]:
    try:
        return {"file": str(photo), "boxes": [box._asdict() for box in detector.find(photo)]}
    except detect.Error as error:
        return {"file": str(photo), "error": {"code": error.code, "message": str(error)}}


def search_part(photos: list[Path], detector: detect.Detector, output: Path) -> None:
    draft = output.with_suffix(".draft")
    draft.write_text("".join(json.dumps(record_of(photo, detector)) + "\n" for photo in photos))
    draft.replace(output)  # A part's file is whole, or not there.


def search_folder(client: Client, folder: Path, output: Path, part_size: int = 200) -> None:
    output.mkdir(parents=True, exist_ok=True)
    lines = (line for part in output.glob("*.jsonl") for line in part.read_text().splitlines())
    done = {Path(json.loads(line)["file"]) for line in lines}
    photos = sorted({path for path in folder.rglob("*") if path.suffix.lower() in SUFFIXES} - done)

    detector = detect.Detector(threads=1)  # Dask runs a task on each core.
    client.gather([client.submit(search_part, photos[start:start + part_size], detector,
                                 output / f"{uuid.uuid4()}.jsonl")
                   for start in range(0, len(photos), part_size)])


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    with Client(sys.argv[1]) as cluster:
        search_folder(cluster, Path(sys.argv[2]).resolve(strict=True), Path(sys.argv[3]).resolve())
