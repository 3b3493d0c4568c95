title: The compiler does not find the Windows SDK
affects: All releases
match:
  - 'error MSB8036\b'
  - 'LNK1(104|181)\b.*\W(kernel32|ucrtd?|MSVCRTD?)\.lib'
  - 'C1083\b[^\n]*: \W(stddef|stdio|corecrt|crtdbg|windows|winapifamily)\.h\W'
also:
  - '\bbuild\.(bat|py)\b|-Donnxruntime_'
rank: symptom
cause: >-
  The SDK that the build asks for is not installed, or the build runs outside a Visual Studio prompt,
  which is what sets `INCLUDE` and `LIB` for Ninja.
fix:
  - text: Build from the "x64 Native Tools Command Prompt", in a new build directory.
  - text: In the Visual Studio Installer, add "Desktop development with C++" with a current Windows SDK.
labels: [build, 'platform:windows']
sources:
  - https://github.com/dotnet/corert/issues/606
  - https://github.com/dotnet/corert/issues/6885
  - https://github.com/microsoft/vcpkg/issues/37545
  - https://github.com/microsoft/vscode-cmake-tools/issues/2258
examples:
  matches:
    - |-
      build.bat --config Release
      error MSB8036: The Windows SDK version 10.0.22621.0 was not found.
    - |-
      build.bat --cmake_generator Ninja
      LINK : fatal error LNK1104: cannot open file 'kernel32.lib'
    - |-
      build.bat --cmake_generator Ninja
      fatal error C1083: Cannot open include file: 'stddef.h': No such file or directory
  ignores:
    - "My own project says LINK : fatal error LNK1104: cannot open file 'kernel32.lib'"
