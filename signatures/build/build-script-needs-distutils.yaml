title: This release's build script needs `distutils`, which Python 3.12 removed
affects: Before 1.16
match:
  - '(ci_build[/\\]build|onnxruntime[\w.-]*[/\\]+setup)\.py\W* line \d+, in <module>\s+from distutils\S* import .*\s+ModuleNotFoundError: No module named \Wdistutils'
cause: >-
  The script imports `distutils`, and this Python has none.
fix:
  - text: Install `setuptools`, which brings its own copy, and `packaging`, which 1.14 and 1.15 prefer.
    run: python3 -m pip install setuptools packaging
fixed_in: "1.16.0"
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/blob/v1.15.1/tools/ci_build/build.py
  - https://github.com/microsoft/onnxruntime/blob/v1.13.1/setup.py
examples:
  matches:
    - |-
      File "/src/onnxruntime/tools/ci_build/build.py", line 14, in <module>
        from distutils.version import LooseVersion
      ModuleNotFoundError: No module named 'distutils'
