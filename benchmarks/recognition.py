"""Says the commands of some cases with Piper, and writes the cases again with what Whisper heard.

pip install ".[speech]" piper-tts
python benchmarks/recognition.py data/cases/spoken-report.jsonl heard.jsonl --every 3
flin eval pages heard.jsonl PUBLIC/pages
"""

import argparse
import json
import re
from pathlib import Path

import numpy as np
import soxr
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig
from transformers import pipeline

VOICES, VOICE = "rhasspy/piper-voices", "en/en_US/john/medium/en_US-john-medium.onnx"
WITHOUT_NOISE = SynthesisConfig(noise_scale=0, noise_w_scale=0)  # so that every run says the same


def recording(voice: PiperVoice, command: str, rate: int) -> np.ndarray:
    # Piper says the name of a capital letter, where it would read an "a" as the article.
    script = re.sub(r"(?<!\S)[a-z](?: [a-z])+(?!\S)", lambda letters: letters[0].upper(), command)
    samples = np.concatenate([part.audio_float_array for part in voice.synthesize(script, WITHOUT_NOISE)])
    return soxr.resample(samples, voice.config.sample_rate, rate)


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    cli.add_argument("cases", type=Path)
    cli.add_argument("out", type=Path)
    cli.add_argument("--every", type=int, default=1, metavar="N", help="take each Nth case")
    cli.add_argument("--whisper", default="openai/whisper-base")
    args = cli.parse_args()
    voice = PiperVoice.load(hf_hub_download(VOICES, VOICE), hf_hub_download(VOICES, f"{VOICE}.json"))
    whisper = pipeline("automatic-speech-recognition", args.whisper, device="cpu")
    with args.out.open("w", encoding="utf-8") as out:
        for case in map(json.loads, args.cases.read_bytes().splitlines()[:: args.every]):
            samples = recording(voice, case["command"], whisper.feature_extractor.sampling_rate)
            heard = whisper(samples, generate_kwargs={"language": "en", "num_beams": 1})["text"].strip()
            written = case | {"command": heard, "said": case["command"]}
            print(json.dumps(written, ensure_ascii=False), file=out, flush=True)


if __name__ == "__main__":
    main()
