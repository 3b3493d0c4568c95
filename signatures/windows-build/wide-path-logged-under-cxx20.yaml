title: A log line does not compile as C++20 on Windows
affects: '1.22 to 1.24, built as C++20'
match:
  - '\butils\.cc\S* error C2280\W.*basic_ostream.*wchar_t'
when: {ort_version: '>=1.22'}
rank: defect
cause: >-
  `core/session/utils.cc` writes a `wchar_t` path to a narrow stream, which C++20 forbids. These
  releases are built as C++17 unless you set another standard.
fix:
  - text: >-
      In the line that logs "Loading EP library", write `resolved_library_path` for `library_path`,
      as PR 26745 does.
  - text: >-
      Remove your `CMAKE_CXX_STANDARD` setting, and delete the build directory.
fixed_in: '1.25.0'
labels: [build, 'platform:windows']
sources:
  - https://github.com/microsoft/onnxruntime/pull/26745
examples:
  matches:
    - 'onnxruntime\core\session\utils.cc(268): error C2280: ''std::basic_ostream<char,std::char_traits<char>> &std::operator <<<std::char_traits<char>>(std::basic_ostream<char,std::char_traits<char>> &,const wchar_t *)'': attempting to reference a deleted function'
