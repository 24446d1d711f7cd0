"""Making recordings in which each second can be told from the others, and playing them back."""

import io
import math
from array import array
from fractions import Fraction
from functools import cache

import av
from PIL import Image

RATE, FRAMES_A_SECOND = 16_000, 10
RED, WHITE, BLUE = (255, 0, 0), (255, 255, 255), (0, 0, 255)
#: What `recording` shows in each second. It is silent while the picture is white, and only then.
COLOURS = (RED, RED, RED, WHITE, BLUE)
SECONDS = len(COLOURS)


def sound_packets(stream, seconds=SECONDS):
    for second in range(seconds):
        volume = 0 if COLOURS[second] == WHITE else 20_000
        wave = (int(volume * math.sin(math.tau * 440 * n / RATE)) for n in range(RATE))
        frame = av.AudioFrame("s16", "mono", RATE)
        frame.planes[0].update(array("h", wave).tobytes())
        frame.rate, frame.pts, frame.time_base = RATE, second * RATE, Fraction(1, RATE)
        yield from stream.encode(frame)
    yield from stream.encode(None)


def picture_packets(stream, seconds=SECONDS):
    for number in range(seconds * FRAMES_A_SECOND):
        image = Image.new("RGB", (64, 48), COLOURS[number // FRAMES_A_SECOND])
        frame = av.VideoFrame.from_image(image)
        frame.pts, frame.time_base = number, Fraction(1, FRAMES_A_SECOND)
        yield from stream.encode(frame)
    yield from stream.encode(None)


def add_sound(output, codec):
    # WMA's encoder has no default bit rate.
    return output.add_stream(codec, RATE, layout="mono", bit_rate=48_000)


def add_picture(output, codec, rotation=0):
    options = {"x265-params": "log-level=none"} if codec == "libx265" else {}
    stream = output.add_stream(codec, FRAMES_A_SECOND, options, width=64, height=48)
    if rotation:
        stream.set_display_rotation(rotation)
    return stream


@cache
def recording(muxer, sound, picture=None, rotation=0, first_frame=0):
    """With `first_frame`, those before it are there but are not to be shown."""
    with av.open(made := io.BytesIO(), "w", muxer) as output:
        pictures = picture_packets(add_picture(output, picture, rotation)) if picture else ()
        sounds = sound_packets(add_sound(output, sound)) if sound else ()
        packets = [*pictures, *sounds]
        for packet in sorted(packets, key=lambda each: each.dts * each.time_base):
            shift = round(Fraction(first_frame, FRAMES_A_SECOND) / packet.time_base)
            packet.pts, packet.dts = packet.pts - shift, packet.dts - shift
            output.mux(packet)
    return made.getvalue()


def codecs(content):
    with av.open(io.BytesIO(content)) as container:
        return [stream.codec_context.codec.canonical_name for stream in container.streams]


def samples(content):
    """In 16 bits, at `RATE`."""
    resampler = av.AudioResampler("s16", "mono", RATE)
    with av.open(io.BytesIO(content)) as container:
        frames = [*container.decode(audio=0), None]
    plain = (each for frame in frames for each in resampler.resample(frame))
    return array("h", b"".join(bytes(each.planes[0])[: 2 * each.samples] for each in plain))


def frames(content, **options):
    with av.open(io.BytesIO(content), options=options) as container:
        return list(container.decode(video=0))


def colours(content, **options):
    """Of each frame, to the nearest pure one."""
    pixels = (frame.to_image().getpixel((8, 8)) for frame in frames(content, **options))
    return [tuple(255 * round(part / 255) for part in pixel) for pixel in pixels]
