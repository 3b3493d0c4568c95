title: A newer MSVC rejects a macro in the delay-load hook
affects: '1.21 to 1.23, with DirectML or a shared Dawn library'
match:
  - 'delay_load_hook\.cc\S* error C\d+\W[^[\n]*\W(?-i:L)\W'
rank: defect
cause: >-
  `DEFINE_KNOWN_DLL` makes a wide string with `L#name`, which is not standard C++ and which newer
  versions of MSVC refuse.
fix:
  - text: >-
      In `onnxruntime/core/dll/delay_load_hook.cc`, change `L#name` to `L## #name`, as PR 25657
      does.
fixed_in: '1.24.1'
labels: [build, 'platform:windows']
sources:
  - https://github.com/microsoft/onnxruntime/pull/25657
examples:
  matches:
    - 'onnxruntime\core\dll\delay_load_hook.cc(58,5): error C2065: ''L'': undeclared identifier'
