#!/bin/sh
# Makes these samples, a tone and a test card, so that the formats are tried on an encoder's work.
cd "$(dirname "$0")" || exit
tone() { ffmpeg -v error -y -f lavfi -i sine=d=1:r=8000 "$@"; }
card() { ffmpeg -v error -y -f lavfi -i testsrc=d=1:s=64x48:r=5 -pix_fmt yuv420p "$@"; }
for ending in mp3 m4a aac flac ogg opus webm mka; do tone tone.$ending; done
tone -t 0.1 tone.aiff
tone -t 0.1 -rf64 always -write_bext 1 -c:a pcm_s24le broadcast.wav
tone -t 0.1 -f wav - >streamed.wav
tone -f webm - >streamed.webm
tone -write_xing 0 -id3v2_version 0 untagged.mp3
tone -c:a aac tone.3gp
tone -b:a 24k tone.wma
for ending in mov webm mkv avi wmv mts m2ts ogv; do card card.$ending; done
card -movflags faststart card.mp4
card -metadata location=+22.19+113.54/ located.mov
# turned.heic is samples.picture() as pillow-heif saves it, since pi-heif only reads.
