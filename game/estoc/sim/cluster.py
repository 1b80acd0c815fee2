"""Playing a run on a Dask cluster. Its scheduler hands a dead worker's batches to the others."""

from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import CancelledError
from typing import Any

import distributed

from estoc.errors import EstocError, UsageError
from estoc.sim.runner import Outcome, Runner, pack, play_batch, unpack

CONNECT_SECONDS = 10
LARGEST_BATCH = 20
BATCHES_A_THREAD = 4


def connect(address: str) -> Any:
    """A client of the scheduler at this address. Raises `EstocError`."""
    client: Any = distributed.Client
    if not address.strip():  # Dask would start a cluster of its own.
        raise UsageError("--cluster takes the address that `dask scheduler` prints.")
    try:
        return client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except OSError:
        raise EstocError(f"No Dask scheduler answers at {address}. Start one with `dask scheduler`.") from None
    except Exception as error:
        raise UsageError(
            f'--cluster takes the address that `dask scheduler` prints, not "{address}": {error}'
        ) from None


def play_on_cluster(
    runner: Runner, numbers: range, client: Any, tell: Callable[[str], None]
) -> Generator[Outcome, None, None]:
    """The battles in order. Only a few batches are out at a time, so no machine's memory grows with the run."""
    packed, out = pack(runner.schedule), deque[tuple[range, Any]]()

    def submit(batch: range) -> Any:
        return client.submit(play_batch, packed, batch, pure=False)

    try:
        if not client.nthreads():
            tell(f"Waiting for a worker. Start one with `dask worker {client.scheduler.address}`.")
        while numbers or out:
            room = BATCHES_A_THREAD * max(1, sum(client.nthreads().values()))
            while numbers and len(out) < room:
                size = max(1, min(LARGEST_BATCH, len(numbers) // room))
                out.append((numbers[:size], submit(numbers[:size])))
                numbers = numbers[size:]
            yield from _gather(runner, *out.popleft(), submit)
    except (OSError, CancelledError):
        raise EstocError("The cluster's scheduler was lost. A run with --out can be finished with --resume.") from None
    except Exception as error:
        advice = "The scheduler and every worker need this release of Estoc."
        raise EstocError(f"The cluster cannot play the run: {type(error).__name__}: {error}. {advice}") from None


def _gather(runner: Runner, batch: range, future: Any, submit: Callable[[range], Any]) -> list[Outcome]:
    """A batch's outcomes. If it keeps killing workers, its battles are played singly to find the cause."""
    try:
        return unpack(future.result())
    except distributed.KilledWorker:
        pass
    outcomes = []
    for number in batch:
        try:
            outcomes += unpack(submit(range(number, number + 1)).result())
        except distributed.KilledWorker:
            outcomes.append(runner.lost(number))
    return outcomes
