"""Carries out recorded commands, one recording a turn, and prints what FLIN says back.

    pip install ".[speech]"
    python examples/voice.py URL RECORDING...

A recording is a WAV, FLAC, Ogg or MP3 file. WHISPER names another model, or a folder that holds one.
"""

import os
import sys
from pathlib import Path
from typing import Any

import soundfile
import soxr
from transformers import logging, pipeline

from flin import FlinError
from flin.browser import ActResult, Session
from flin.browser.bridge import finish
from flin.browser.launching import address_of, browser_page, visit
from flin.browser.safety.secrets import secrets_in_environment

WHISPER = os.environ.get("WHISPER", "openai/whisper-small")


def transcribe(whisper: Any, recording: str) -> str:
    samples, rate = soundfile.read(recording, dtype="float32", always_2d=True)
    mono = soxr.resample(samples.mean(axis=1), rate, whisper.feature_extractor.sampling_rate)
    # Left to guess, Whisper may take a short turn for another language. Past 30 s it needs timestamps.
    language = {"language": "en"} if whisper.model.generation_config.is_multilingual else {}
    return str(whisper(mono, return_timestamps=True, generate_kwargs=language)["text"]).strip()


def said_back(result: ActResult) -> str:
    """The next recording may answer a question."""
    values = ", ".join(f"{value.parameter}: {value.value}" for value in result.values)
    return result.question or result.reply or f"{result.outcome} ({result.reason or values or 'no values'})"


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    if absent := [recording for recording in sys.argv[2:] if not Path(recording).is_file()]:
        sys.exit(f"There is no recording at {absent[0]}.")
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        whisper = pipeline("automatic-speech-recognition", WHISPER)
        with browser_page() as page:
            finish(visit(page, address_of(sys.argv[1])))
            session = Session(page, secrets_in_environment())
            for recording in sys.argv[2:]:
                command = transcribe(whisper, recording)
                print(f"> {command}\n{said_back(session.act(command)) if command else 'I heard nothing.'}")
    except (FlinError, OSError, soundfile.SoundFileError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
