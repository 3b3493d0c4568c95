title: Deeply nested subgraphs make a model slow to load
affects: Releases before 1.29
describes:
  - '\A[^\n]*(nested \W?(If|Loop|Scan|subgraph|control.flow)[^\n]*\b(slow\w*|hangs?|exponential\w*|minutes|forever)\b|\b(slow\w*|hangs?|exponential\w*|minutes|forever)\b[^\n]*nested \W?(If|Loop|Scan|subgraph|control.flow))'
also:
  - '\A[^\n]*\b(load\w*|session creation|initiali[sz]\w+|creating)\b'
requires: {ort_version: '<1.29.0'}
cause: >-
  Type and shape inference visits each subgraph twice at every level, so the time doubles with
  each nested `If`, `Loop` or `Scan`.
fix:
  - text: Upgrade to 1.29 or later.
fixed_in: '1.29.0'
labels: [performance]
sources:
  - https://github.com/microsoft/onnxruntime/pull/29617
examples:
  matches:
    - |-
      Title: Session creation is very slow with nested If nodes
      onnxruntime 1.26.0. They are 25 deep.
  ignores:
    - |-
      Title: Runs are very slow with nested Loop nodes
      onnxruntime 1.26.0.
proof:
  command: timeout 5 python main.py
  code: |
    import tiny
    body = "y0 = Neg(x)"
    for n in range(1, 25):
        body = f"""y{n} = If(c) <then_branch = yes () => (float[1] y{n - 1}) {{ {body} }},
          else_branch = no () => (float[1] z{n}) {{ z{n} = Abs(x) }}>"""
    tiny.model("(float[1] x, bool c) => (float[1] y24) { %s }" % body)
    tiny.session()
  silent: true
  says: "Loading is slow with nested If nodes"
  cures:
    - {release: named}
