import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from parlour.web.live.pool import Pool


def with_pool(scenario):
    async def run():
        pool = Pool(2)
        try:
            return await asyncio.wait_for(scenario(pool), 30)
        finally:
            pool.close()

    # Playwright may have a loop running in this thread.
    with ThreadPoolExecutor(1) as apart:
        return apart.submit(asyncio.run, run()).result()


def test_more_errands_than_threads_all_get_their_own_results():
    async def scenario(pool):
        errands = [pool.run(lambda n=n: (n, threading.get_ident())) for n in range(50)]
        return await asyncio.gather(*errands)

    numbers, threads = zip(*with_pool(scenario), strict=True)
    assert numbers == tuple(range(50))
    assert len(set(threads) - {threading.get_ident()}) == 2


def test_a_slow_errand_holds_up_no_other_even_once_it_is_cancelled():
    async def scenario(pool):
        go_on = threading.Event()
        slow = pool.run(go_on.wait)
        assert await pool.run(lambda: "quick") == "quick"
        slow.cancel()
        go_on.set()
        meeting = threading.Barrier(2)
        return await asyncio.gather(pool.run(meeting.wait), pool.run(meeting.wait))

    assert sorted(with_pool(scenario)) == [0, 1]


def test_an_error_reaches_whoever_asked_and_the_thread_goes_on():
    async def scenario(pool):
        for _ in range(3):
            with pytest.raises(ZeroDivisionError):
                await pool.run(lambda: 1 / 0)
        return await pool.run(lambda: "still here")

    assert with_pool(scenario) == "still here"
