import resource
from threading import Thread

from archive.call_stack import in_one_stack_chunk

CALLS = 200


def page_faults_of_a_loop(depth):
    if depth:
        return page_faults_of_a_loop(depth - 1)
    before = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
    for _ in range(CALLS):
        page_faults_so_far()
    return page_faults_so_far() - before


def page_faults_so_far():
    return resource.getrusage(resource.RUSAGE_SELF).ru_minflt


def test_a_loop_of_calls_maps_no_memory_at_any_depth():
    found = []
    # A new thread has a stack of its own, as each of the server's has.
    loop = in_one_stack_chunk(page_faults_of_a_loop)
    thread = Thread(target=lambda: found.extend(map(loop, range(400))))
    thread.start()
    thread.join()
    assert max(found) < CALLS / 2
