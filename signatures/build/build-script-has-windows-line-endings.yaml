title: The sources were checked out with Windows line endings
affects: All releases
match:
  - 'build\.sh: (line \d+: \$\W\\r\W: command not found|/bin/bash\^M: bad interpreter)'
cause: >-
  The lines of `build.sh` end in a carriage return, which Bash takes for part of each command. That
  happens when Git for Windows makes the clone and WSL or a container builds it.
fix:
  - text: Clone again from inside Linux, or without the conversion.
    run: git -c core.autocrlf=false clone --recursive https://github.com/microsoft/onnxruntime
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/build.sh
examples:
  matches:
    - "build.sh: line 4: $'\\r': command not found"
