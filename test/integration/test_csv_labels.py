"""CSV label files, as detect, other tools and spreadsheets write them."""

from pathlib import Path

import pytest

from support import copy, records, refusal, run, y4m

pytestmark = pytest.mark.usefixtures("pictures")
HEADER = "filename,width,height,class,xmin,ymin,xmax,ymax\n"
ROWS = "blank.png,40,30,cat,1.5,2,4,6\nface.png,96,96,,,,,\nblank.png,40,30,old dog,10,10,20,30\n"
CLEAN = HEADER + ROWS
IMPORT = ("--draw", "out", "--boxes-from")


def import_boxes(path):
    return {one["file"]: [tuple(box[key] for key in ("label", "x", "y", "width", "height"))
                          for box in one["boxes"]] for one in records(*IMPORT, path)}


@pytest.mark.parametrize("content", [
    CLEAN, CLEAN.encode("utf-8-sig"), CLEAN.replace(",", "\t").encode("utf-16"),
    CLEAN.replace("\n", "\r"), CLEAN.replace("\n", ",\r\n  \r\n,,,\r\n"), CLEAN.replace(",", " , "),
    "sep=;\n" + CLEAN.replace(",", ";").replace("1.5", "1,5"),
    '[The 5" cats]\n\n# Exported today\n' + CLEAN,
    "File Name,WIDTH,Height,Label,X_min,Y_min,X_max,Y_max\n" + ROWS,
    "ymax,xmax,ymin,xmin,class,height,width,filename,note\n" + "".join(
        '"' + '","'.join(reversed(row.split(","))) + '","a ""b"",\nc"\n' for row in ROWS.splitlines()),
    "".join(f"\t{row}\n" for row in CLEAN.replace(",", "\t").splitlines()),
    CLEAN + HEADER])
def test_spellings_of_one_table(content):
    Path("labels").write_bytes(content if isinstance(content, bytes) else content.encode())
    assert import_boxes("labels") == {
        "blank.png": [("cat", 1, 2, 3, 4), ("old dog", 10, 10, 10, 20)], "face.png": []}


@pytest.mark.parametrize("content, cause", [
    (ROWS, "no header row"),
    (ROWS + HEADER, "line 1: a row with a box is above the header"),
    (CLEAN.replace("class", "xmin"), "'xmin' is there twice"),
    (CLEAN.replace("1.5", "1,5"), "line 2: the row has 9 cells"),
    (CLEAN.replace("1.5", '"1,234"'), "line 2: '1,234' has either decimals or a thousands separator"),
    (CLEAN.replace(",", ";").replace("1.5", "1.234"), "thousands separator"),
    (CLEAN.replace("1.5", "n/a"), "'xmin' must be a number, not 'n/a'"),
    (CLEAN.replace("1.5", ""), "'xmin' is empty"),
    (CLEAN.replace("1.5,2,4,6", "0.1,0.2,0.4,1"), "fractions of the image"),
    (CLEAN.replace("30,old", "31,old"), "line 4: the size of blank.png is 40x31"),
    (CLEAN.replace("face.png", ""), "line 3: the column 'filename' is empty"),
    (CLEAN.replace("cat", '"cat'), "line 2: a quote is not closed"),
    (CLEAN.replace("cat", "café"), "not UTF-8")])
def test_ambiguous_tables_are_refused(content, cause):
    Path("labels.csv").write_text(content, encoding="cp1252")
    assert cause in refusal(*IMPORT, "labels.csv")


def test_own_csv_reads_back():
    names = [" a.png", '=b,"c".png']
    copy("face.png", *names)
    Path("clip.y4m").write_bytes(b"".join(y4m("face.png", "face.png")))
    job = ("--landmarks", "--label", "-1;2", "--draw", "out", *names, "blank.png", "clip.y4m")
    expected = records(*job)
    run(*job, "cut.png", "-o", "boxes.csv", code=3)
    *imported, failed = records(*IMPORT, "boxes.csv", code=3)
    assert imported == expected and expected[0]["boxes"][0]["landmarks"]
    assert failed["file"] == "cut.png" and "error" in failed


def test_a_table_in_a_directory():
    copy("blank.png", "in/blank.png")
    copy("face.png", "in/face.png")
    Path("in/_annotations.csv").write_text(CLEAN)
    assert len(import_boxes("in")["in/blank.png"]) == 2
    Path("in/blank.txt").write_text("0 .5 .5 .5 .5")
    Path("in/other.csv").write_text(ROWS)
    assert len(import_boxes("in")["in/blank.png"]) == 3
    messages = run("evaluate", "--annotations", "in", "-c", "eye").err
    assert "passed over the CSV file in/_annotations.csv" in messages
    assert "passed over in/other.csv" in messages
