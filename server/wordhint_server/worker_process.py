"""The worker process: takes the server's orders from its standard input, and answers on its standard output."""

import gc
import logging
import os
import queue
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import IO

from wordhint_server import messages
from wordhint_server.jobs import Learner, change_word

Orders = queue.SimpleQueue[tuple[int, messages.Order]]
Send = Callable[[messages.Message], None]


def listen(pipe: IO[bytes], orders: Orders, send: Send) -> None:
    """Take orders until the server is gone, then end the process: a transaction cut short leaves the old counts.

    Forgetting and adding words do not queue behind learning, and are the only jobs that are finished first.
    """

    def change(serial: int, order: messages.WordOrder) -> None:
        send((serial, change_word(order)))

    with ThreadPoolExecutor(1) as words:
        for serial, order in messages.receive(pipe):
            if isinstance(order, messages.WordOrder):
                words.submit(change, serial, order)
            else:
                orders.put((serial, order))
    os._exit(0)


def work(orders: Orders, send: Send) -> None:
    """A scan goes a step at a time, and any other order goes first."""
    learner = Learner(send)
    scans: deque[tuple[int, Iterator[None]]] = deque()
    while True:
        if scans and orders.empty():
            if next(scans[0][1], StopIteration):
                send((scans.popleft()[0], messages.Done()))
            continue
        serial, order = orders.get()
        if isinstance(order, messages.Scan):
            scans.append((serial, learner.scan(order.root)))
        else:
            learner.obey(order)
            send((serial, messages.Done()))


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C in a terminal is for the server
    gc.set_threshold(50_000)  # Counting makes many objects, and few cycles.
    for package in ("wordhint", "wordhint_store"):
        logging.getLogger(package).setLevel(logging.ERROR)  # Their notes on waiting are for a person at a terminal.
    output, sys.stdout = sys.stdout.buffer, sys.stderr
    one_at_a_time = threading.Lock()

    def send(message: messages.Message) -> None:
        with one_at_a_time:
            messages.send(message, output)

    orders = Orders()
    threading.Thread(target=listen, args=[sys.stdin.buffer, orders, send], daemon=True).start()
    work(orders, send)


if __name__ == "__main__":
    main()
