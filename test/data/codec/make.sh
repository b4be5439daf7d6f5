#!/bin/sh
# Makes the files in this folder: one 45x38 part of data/astronaut.png, saved in many ways.
# Needs ffmpeg, graphicsmagick, libjpeg-turbo-progs, libimage-exiftool-perl, python3-pil, webp,
# libheif-examples, libavif-bin and libjxl-tools.
set -eu
cd "$(dirname "$0")"

with_ffmpeg() { out=$1; shift; ffmpeg -nostdin -v error -y -i face.ppm "$@" -bitexact "$out"; }
with_gm() { out=$1; shift; gm convert face.ppm "$@" "$out"; }
set_exif6() { exiftool -quiet -overwrite_original -n -IFD0:Orientation=6 "$@"; }

gm convert ../../../data/astronaut.png -crop 180x152+135+45 -resize 45x38 +profile '*' face.ppm

cjpeg -quality 90 -outfile face.jpg face.ppm
cjpeg -quality 90 -progressive -outfile progressive.jpg face.ppm
cjpeg -quality 90 -arithmetic -outfile arithmetic.jpg face.ppm
cjpeg -quality 90 -restart 1 -outfile restarts.jpg face.ppm
cjpeg -quality 90 -rgb -outfile rgb.jpg face.ppm
with_gm ycck.jpg -colorspace CMYK -quality 90
python3 -c 'from PIL import Image; Image.open("face.ppm").convert("CMYK").save("cmyk.jpg", quality=90)'

with_ffmpeg face.bmp
with_ffmpeg face.tga
with_gm interlaced16.png -depth 16 -interlace line -define png:bit-depth=16
with_gm palette.png -colors 200
gm convert palette.png palette.gif
gm convert palette.png -compress RLE runs.bmp
gm convert palette.png bmp2:os2.bmp

cwebp -quiet -lossless face.ppm -o face.webp
gm convert face.ppm -negate second.ppm
img2webp face.ppm second.ppm -o animated.webp

with_gm face.tif -compress LZW -define tiff:rows-per-strip=8
with_gm tiled.tif -compress Zip -interlace plane -define tiff:tile-geometry=32x16
with_ffmpeg alpha.tif -vf format=rgba,colorchannelmixer=aa=0.5 -compression_algo deflate

with_ffmpeg face.png
avifenc --lossless face.png face.avif
# Turned a quarter to the left, as a phone held upright stores it.
with_ffmpeg exif6.png -vf transpose=cclock
cwebp -quiet -lossless exif6.png -o exif6.webp
gm convert exif6.png -compress LZW exif6.tif
gm convert exif6.png -quality 95 exif6.jpg
heif-enc -q 80 exif6.png -o exif-only6.heic
set_exif6 exif6.png exif6.webp exif6.tif exif6.jpg exif-only6.heic
heif-enc -q 80 exif6.jpg -o exif6.heic
gm convert face.ppm -rotate 90 -flop second.png
avifenc --lossless --irot 1 --imir 0 second.png transposed.avif

# The face, and then its negative.
gm convert second.ppm negative.png
heif-enc -q 60 face.png negative.png -o pages.heic
python3 -c 'from PIL import Image; Image.open("face.png").save("animated.png", save_all=True, append_images=[Image.open("negative.png")], duration=100)'
gm convert -delay 10 face.ppm second.ppm -colors 32 animated.gif
cjxl -d 0 animated.png animated.jxl
cjxl -d 1 face.png face.jxl
cjxl exif6.jpg exif6.jxl

# Paper white is white.
to_hdr() { with_ffmpeg "$1" -vf "format=gbrpf32,zscale=tin=iec61966-2-1:pin=709:t=$2:p=2020:npl=203,format=rgb48be"; }
to_hdr pq.png smpte2084
avifenc --depth 10 --min 0 --max 8 --cicp 9/16/9 pq.png pq.avif
# Only the HEVC stream of this one says that it is PQ.
heif-enc -q 80 -b 10 -p x265:colorprim=9 -p x265:transfer=16 pq.png -o pq.heic
gm convert pq.png pq.ppm
cjxl -d 0.5 -x color_space=RGB_D65_202_Rel_PeQ pq.ppm pq.jxl
avifenc --min 0 --max 8 --cicp 12/13/6 face.png p3.avif

# Transparent but for the top left. avifenc crops and turns the colours' item alone.
python3 -c 'from PIL import Image; i = Image.open("face.png"); a = Image.new("L", i.size); a.paste(255, (0, 0, 30, 20)); i.putalpha(a); i.save("erased.png")'
avifenc --min 20 --max 20 erased.png erased.avif
avifenc --min 20 --max 20 --crop 4,2,40,30 --irot 1 --imir 0 erased.png erased-turned.avif
avifenc --min 20 --max 20 --crop 4,2,40,30 --irot 1 --imir 0 --depth 10 erased.png erased-turned10.avif
heif-enc -q 60 erased.png -o erased.heic
python3 -c 'from PIL import Image; i = Image.open("face.png"); i.putalpha(i.convert("L")); i.save("shaded.png")'
cjxl -d 1 -e 1 shaded.png shaded.jxl

# The purest green of a profile with wider primaries than sRGB's, and an odd curve so that cjxl keeps it.
python3 - <<'END'
import struct
from PIL import Image, ImageCms
profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
def put(tag, skip, *numbers):
    (start,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
    struct.pack_into(f">{len(numbers)}i", profile, start + skip, *(round(n * 65536) for n in numbers))
put(b"rXYZ", 8, 0.6097, 0.3111, 0.0195)
put(b"gXYZ", 8, 0.2053, 0.6257, 0.0609)
put(b"bXYZ", 8, 0.1492, 0.0632, 0.7446)
put(b"rTRC", 12, 2.1)
Image.new("RGB", (16, 16), (0, 255, 0)).save("green.png", icc_profile=bytes(profile))
END
cjxl -d 1 green.png green.jxl
rm erased.png shaded.png green.png
rm negative.png pq.png pq.ppm
rm face.png second.ppm second.png
