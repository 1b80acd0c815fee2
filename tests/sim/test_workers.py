import multiprocessing
import signal
import sys
from contextlib import closing

import distributed
import psutil
import pytest

from estoc.sim import workers
from estoc.sim.cluster import connect, play_on_cluster
from estoc.sim.workers import battles_of, play_locally, play_on_workers
from tests.sim.rig import runner_of

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
QUICK_START = "fork" if sys.platform == "linux" else "spawn"


def alone(runner):
    return [runner.play(number) for number in runner.schedule.numbers]


@pytest.mark.parametrize("start", dict.fromkeys([QUICK_START, "spawn"]))
def test_a_killed_worker_changes_nothing_and_no_process_is_left(start):
    runner, before = runner_of(seeds=40), set(multiprocessing.active_children())
    outcomes = play_on_workers(battles_of(runner), runner.schedule.numbers, 2, start)
    first = [next(outcomes) for _ in range(3)]
    (set(multiprocessing.active_children()) - before).pop().kill()
    assert [*first, *outcomes] == alone(runner)
    assert set(multiprocessing.active_children()) == before


def test_a_battle_that_kills_its_workers_is_the_only_one_lost():
    runner = runner_of("Deadly", seeds=9)
    doomed = [bool(outcome.row.error) for outcome in alone(runner_of("Brittle", seeds=9))]
    errors = [
        outcome.row.error for outcome in play_on_workers(battles_of(runner), runner.schedule.numbers, 2, QUICK_START)
    ]
    assert ["killed every worker" in error for error in errors] == doomed
    assert 0 < sum(doomed) < 9


def test_a_tiny_run_starts_no_worker(monkeypatch):
    monkeypatch.delattr(workers, "play_on_workers")
    runner = runner_of(seeds=2)
    assert list(play_locally(battles_of(runner), runner.schedule.numbers, 8)) == alone(runner)


def test_a_cluster_gives_the_same_battles_when_a_worker_is_killed():
    runner = runner_of("Slow", seeds=40)
    loopback = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0", "silence_logs": 50}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=2, **loopback) as cluster,
        closing(connect(cluster.scheduler_address)) as client,
    ):
        outcomes = play_on_cluster(runner, runner.schedule.numbers, client, print)
        first = [next(outcomes) for _ in range(3)]
        psutil.Process(cluster.workers[0].pid).kill()
        assert [*first, *outcomes] == alone(runner)
        # Dask replaces the dead worker, and may never close if it is asked to meanwhile.
        client.wait_for_workers(2, timeout=60)


def test_ctrl_c_while_a_worker_starts_is_not_lost(monkeypatch):
    runner, before, start = runner_of(), set(multiprocessing.active_children()), workers._Worker

    def interrupted(*arguments):
        signal.raise_signal(signal.SIGINT)
        return start(*arguments)

    monkeypatch.setattr(workers, "_Worker", interrupted)
    with pytest.raises(KeyboardInterrupt):
        list(play_on_workers(battles_of(runner), runner.schedule.numbers, 2, QUICK_START))
    assert set(multiprocessing.active_children()) == before
