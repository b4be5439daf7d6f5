"""The installed tree, the man page, the completions and the packages, from the build that $DETECT is in."""

import os
import re
import shlex
import subprocess
import tarfile
from pathlib import Path

import pytest

from support import ASTRONAUT, DETECT, ROOT, commands, need, options_in_help, run

BUILD = DETECT.parent


def output_of(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """A tree that was installed in one place and then moved."""
    folder = tmp_path_factory.mktemp("install")
    output_of("cmake", "--install", BUILD, "--prefix", folder / "first", "--component", "program")
    return (folder / "first").rename(folder / "moved here")


def test_the_tree(prefix):
    assert os.listdir(prefix / "bin") == ["detect"]
    installed_output = output_of(prefix / "bin/detect", ASTRONAUT, "-c", "face_cnn.safetensors", env={})
    assert installed_output == run(ASTRONAUT).out
    copies = {"share/detect/record.schema.json": ROOT / "docs/record.schema.json",
              "share/doc/detect/LICENSE": ROOT / "LICENSE",
              "share/doc/detect/output.md": ROOT / "docs/output.md",
              "share/doc/detect/review.jpg": ROOT / "docs/review.jpg",
              **{f"share/detect/cascades/{path.name}": path for path in (ROOT / "cascades").iterdir()}}
    for name, source in copies.items():
        assert (prefix / name).read_bytes() == source.read_bytes()


def test_the_man_page_has_every_option(prefix):
    need("groff")
    text = output_of("groff", "-man", "-ww", "-Tascii", "-P-cbou", prefix / "share/man/man1/detect.1",
                     stderr=subprocess.STDOUT)
    assert "warning" not in text.split("NAME")[0] and "troff:" not in text
    assert options_in_help().union(*map(options_in_help, commands())) <= set(re.findall(r"-[\w-]+", text))
    assert "ffmpeg -i video.mp4 -pix_fmt yuv420p -f yuv4mpegpipe - | detect -" in text and "face_lbp" in text


def test_bash_offers_every_option(prefix):
    def offers(*words):
        script = ('source "$0"; COMP_WORDS=(detect "$@"); COMP_CWORD=$#; _detect; '
                  'printf "%s\\n" "${COMPREPLY[@]}"')
        return set(output_of("bash", "-uc", script, prefix / "share/bash-completion/completions/detect",
                             *words).split())

    assert offers("") == set(commands())
    assert offers("a.jpg", "-") == options_in_help()
    for command in commands():
        assert offers(command, "-") == options_in_help(command)
    assert offers("--cascade", "") == {line.split()[0] for line in run("cascades").out.splitlines()[1:]}


SHELLS = {
    "bash": (["bash", "--norc", "-i"], "source {}/share/bash-completion/completions/detect"),
    "zsh": (["zsh", "-f", "-i"],
            "bindkey -e; fpath+=({}/share/zsh/site-functions); autoload compinit; compinit -uD"),
}
COMPLETED = {
    "casc": "cascades",
    "--min-ne": "--min-neighbors",
    "-c silv": "-c silverware",
    "-c mi": "-c mine.xml",
    "a.jpg --inside eyeg": "a.jpg --inside eyeglasses",
    "--format cs": "--format csv",
    "--device=r": "--device=reference",
    "-l pho": "-l photo one.jpg",
    "-o pho": "-o photo one.jpg",
}


@pytest.mark.parametrize("shell", SHELLS)
def test_the_tab_key(shell, prefix):
    need(shell, "script")
    Path("photo one.jpg").touch()
    Path("mine.xml").touch()
    command, setup = SHELLS[shell]
    lines = [setup.format(shlex.quote(str(prefix))), 'detect() { echo "$*" >>typed; }',
             *(f"detect {start}\t" for start in COMPLETED), "exit\n"]
    output_of("script", "-qec", shlex.join(command), "/dev/null", input="\n".join(lines), timeout=300,
              env={"PATH": os.environ["PATH"], "HOME": os.getcwd(), "TERM": "xterm"})
    assert Path("typed").read_text().splitlines() == list(COMPLETED.values())


def pack(generator, **environment):
    output_of("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", generator, "-B", os.getcwd(),
              "-D", "CPACK_DEBIAN_COMPRESSION_TYPE=gzip", env={**os.environ, **environment})


def test_the_tarball():
    pack("TGZ")
    with tarfile.open(*Path().glob("detect-*.tar.gz")) as tarball:
        tarball.extractall("unpacked")
    (tree,) = Path("unpacked").iterdir()
    assert output_of(tree / "bin/detect", ASTRONAUT) == run(ASTRONAUT).out
    assert "MIT License" in (tree / "share/doc/detect/copyright").read_text()
    assert not (tree / "detect").exists()


def test_the_debian_packages():
    need("dpkg-shlibdeps", "file")
    pack("DEB", DEBFULLNAME="The packer", DEBEMAIL="packer@localhost")
    packages = {path.name.split("_")[0]: path for path in Path().glob("*.deb")}
    (library,) = packages.keys() - {"detect", "libdetect-dev"}

    def field(name, key):
        return output_of("dpkg-deb", "--field", packages[name], key).strip()

    for name, package in packages.items():
        output_of("dpkg-deb", "--raw-extract", package, name)
        assert sorted(os.listdir(name)) == ["DEBIAN", "usr"]
        assert field(name, "Maintainer") == "The packer <packer@localhost>"
        assert "MIT License" in Path(name, "usr/share/doc", name, "copyright").read_text()

    depends = field("detect", "Depends")
    assert "libjpeg" in depends and "libopencl1" in depends
    assert not re.search("heif|pocl|opencv|opencl-icd|python|libdetect", depends)
    assert output_of("detect/usr/bin/detect", ASTRONAUT) == run(ASTRONAUT).out
    assert sorted(os.listdir("detect/usr")) == ["bin", "share"]
    for name in ("man/man1/detect.1.gz", "zsh/vendor-completions/_detect"):
        assert Path("detect/usr/share", name).is_file()
    assert "Upstream-Name: yaml-cpp" in Path("detect/usr/share/doc/detect/copyright").read_text()

    soversion = library.removeprefix("libdetect")
    assert list(Path(library).rglob(f"libdetect.so.{soversion}"))
    assert "libjpeg" not in field(library, "Depends")
    assert sorted(os.listdir(f"{library}/DEBIAN")) == ["control", "md5sums", "shlibs", "triggers"]
    assert Path(library, "DEBIAN/shlibs").read_text().startswith(f"libdetect {soversion} {library} ")
    assert field("libdetect-dev", "Depends") == f"{library} (= {field(library, 'Version')})"
    assert Path("libdetect-dev/usr/include/detect/detect.hpp").is_file()
