title: An asynchronous run needs a thread pool
affects: All releases
match:
  - 'thread pool must have at least one thread for RunAsync'
cause: >-
  `RunAsync` works on the session's intra-op pool. With one intra-op thread, or on a machine with one core, there is no pool.
fix:
  - text: Set `intra_op_num_threads` to 2 or more.
sources:
  - https://github.com/microsoft/onnxruntime/blob/cc8e901ecc3f/onnxruntime/core/session/inference_session.cc
examples:
  matches:
    - 'INVALID_ARGUMENT : intra op thread pool must have at least one thread for RunAsync'
proof:
  code: |
    import numpy, threading, tiny
    session, done = tiny.session(intra_op_num_threads=1), threading.Event()
    session.run_async(None, {"x": numpy.ones((1, 1, 2, 2), "f")}, lambda *_: done.set(), None)
    assert done.wait(10)
  cures:
    - {replace: {'threads=1': 'threads=2'}}
