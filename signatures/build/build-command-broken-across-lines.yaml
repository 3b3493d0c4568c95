title: The shell cut the build command at a line break
affects: All releases
match:
  - '(?P<option>--(use|build|skip|enable|disable|cmake|android|cuda|cudnn|tensorrt)_\w+|--config|--parallel)(: (command )?not found|\W is not recognized as)'
also:
  - '\bbuild\.(sh|bat|py)\b'
cause: >-
  {option} was run as a command of its own, so the build never got it or the options after it.
fix:
  - text: >-
      Put the command on one line. To break it, end each line with `\` in Bash, `^` in cmd or a
      backtick in PowerShell, with no space or comment after it.
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/build.sh
examples:
  matches:
    - |-
      ./build.sh --config Release
      bash: --use_cuda: command not found
  ignores:
    - 'python convert.py fails with bash: --use_gpu: command not found'
