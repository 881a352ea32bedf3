"""`wordhint learn` on a large mailbox, whose messages are cut from the folder's text."""

import mailbox
import random
import subprocess
import tempfile
import textwrap
from collections.abc import Iterator
from contextlib import closing
from email.mime.application import MIMEApplication
from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText
from pathlib import Path

from benchmarks.measure import WORDHINT, Figure, folder_text, median_seconds

MESSAGES = 20_000
OWN_LENGTH, QUOTED_LENGTH = 800, 1600
ATTACHMENT_BYTES, MESSAGES_AN_ATTACHMENT = 300_000, 20


def run(folder: Path) -> Iterator[Figure]:
    text, pick = folder_text(folder), random.Random(0)

    def lines(length: int) -> str:
        start = pick.randrange(len(text))
        return textwrap.fill(text[start : start + length])

    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "sent.mbox")
        with closing(mailbox.mbox(path)) as box:
            for number in range(MESSAGES):
                message = MIMEMultipart()
                message["From"] = "ann@example.org"
                body = f"{lines(OWN_LENGTH)}\n\n{textwrap.indent(lines(QUOTED_LENGTH), '> ')}"
                message.attach(MIMEText(body, "plain", "utf-8"))
                if number % MESSAGES_AN_ATTACHMENT == 0:
                    message.attach(MIMEApplication(pick.randbytes(ATTACHMENT_BYTES)))
                box.add(message)
        command = [*WORDHINT, "learn", str(path)]
        [seconds] = median_seconds(lambda: subprocess.run(command, check=True, capture_output=True), rounds=1)
        yield Figure(f"`learn`, {MESSAGES:,} messages", seconds, "s", note=f"{path.stat().st_size / 1e6:.0f} MB")
