title: The `include` and `lib` folders are made by a separate install step
affects: All releases
describes:
  - '\b(\bno|(can.?n?.?t|could ?n.t|could not|unable to|(do|did) ?n.t|(do|did) not) (find|found|see|get)( the| any| an?)?|where (is|are)( the)?) \W?(include|lib|install)\W? ((and|or) \W?(include|lib|bin)\W? )?(folder|director|dir\b)'
  - '\A[^\n]*\b(no c\+\+ (library|headers?)|no header files|where are the header\w*( files)?) (\w+ ){0,3}after (\w+ ){0,2}(build|compil)'
also:
  - '\bbuild\.(sh|bat|py)\b.*--\w'
  - '\b(succe|finish|complet)\w*|\bafter (\w+ ){0,2}(build|compil)|\bwent through'
unless:
  - '(make|ninja) install|cmake --install|--target[ =]install|\d\)?: (fatal )?error\b|CMake Error|\b(cudnn|cuda|tensorrt)\W{1,3}(\w+\W+){0,2}(no )?(include|lib) (folder|dir)'
rank: symptom
cause: >-
  The build script leaves the libraries in the build directory and the headers among the sources. It
  never runs CMake's install step, which gathers them.
fix:
  - text: >-
      After a build with `--build_shared_lib`, run the step yourself, with your own build directory
      and configuration.
    run: cmake --install build/Linux/Release --config Release --prefix ~/onnxruntime-install
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/cmake/onnxruntime.cmake
  - https://github.com/microsoft/onnxruntime/issues/16610
examples:
  matches:
    - './build.sh --config Release --build_shared_lib finishes, and I cannot find the include and lib folders.'
    - |-
      Title: [Build] No C++ library is generated after compilation
      .\build.bat --config Release --build_shared_lib
  ignores:
    - |-
      ./build.sh --config Release --use_openvino CPU stops at once, since it cannot find the include directory of the SDK.
    - The download finishes, and the NuGet package has no include folder.
    - 'After ./build.sh --config Release finishes and make install there is no include folder.'
