title: The session's threads spin while they wait for work
affects: All releases
describes:
  - '\A[^\n]*\bCPU (usage|utili[sz]ation|load|consumption)\b'
also:
  - 'Spin_?Pause|WorkerLoop|\b(when|while) (it is )?idle|\b(busy|high|100 ?%)[^\n.]* between (the )?(runs|inferences|requests|frames)'
unless:
  - 'allow_?spinning|spinning_stop|spin_duration|onnxruntime-web'
  - '\A[^\n]*\b(low|only|under.?utili\w+|1\.\d\d)\b'
rank: symptom
cause: >-
  Each session starts a thread for every core, and these spin for a while before they sleep, so that the next
  node starts sooner. That shows as CPU load even if the model runs on a GPU.
fix:
  - text: Turn spinning off. It can add a little latency.
    run: options.add_session_config_entry("session.intra_op.allow_spinning", "0")
  - text: If the model runs on a GPU, or is small, set `intra_op_num_threads` to 1.
  - text: From 1.26, `session.intra_op.spin_duration_us` shortens the spin instead, as to `1000`.
    when: {ort_version: '>=1.26'}
labels: [performance]
sources:
  - https://onnxruntime.ai/docs/performance/tune-performance/threading.html
  - https://github.com/microsoft/onnxruntime/pull/27916
  - https://github.com/microsoft/onnxruntime/pull/11841
examples:
  matches:
    - |-
      Title: [Performance] High CPU usage with a tiny model
      All cores stay busy between runs.
  ignores:
    - 'Title: [Performance] High CPU usage with a tiny model'
    - |-
      Title: [Performance] High CPU usage with a tiny model
      All cores stay busy between runs, with allow_spinning at 0.
    - |-
      Title: [Performance] Low CPU usage
      The time goes to WorkerLoop.
proof:
  model: '(float[256,256] x) => (float[256,256] y) { y = MatMul(x, x) }'
  code: |
    import onnxruntime as ort, time, tiny
    options = ort.SessionOptions()
    options.intra_op_num_threads = 2
    # The defaults.
    session, idle = ort.InferenceSession("model.onnx", options, ["CPUExecutionProvider"]), 0
    for _ in range(10):
        tiny.run(session)
        start = time.process_time()
        time.sleep(0.03)
        idle += time.process_time() - start
    assert idle < 0.015, idle  # Seconds of CPU, spent while the program slept.
  silent: true
  says: "High CPU usage\nThe cores are busy when idle."
  cures:
    - {fix: spinning off, replace: {'# The defaults.': 'PASTE'}}
    - {fix: is small, replace: {'threads = 2': 'threads = 1'}}
