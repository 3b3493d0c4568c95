title: An old Visual C++ runtime (`msvcp140.dll`) is being loaded
affects: 1.21.0 and later on Windows; some 1.18.1 packages
match:
  - '(onnxruntime_pybind11_state|onnxruntime(4j_jni)?\.dll|onnxruntime_binding\.node|DLL ?.onnxruntime.).*\s*.*(initiali[sz]ation routine fail|初始化例程失败|初始化例行程序失敗|初期化ルーチン|초기화 루틴|Initialisierungsroutine|routine d.initialisation|rutina de inicializaci|rotina de inicializa|routine di inizializzazione|инициализации библиотеки|0x8007045A|error:? 1114)'
  - 'WinError 1114.*onnxruntime'
  - '(?s)(WinDLL|CDLL|LoadLibrary)\([^\n]*onnxruntime\.dll.*WinError 1114'
  - '\(msvcp140\.dll\).*0xC0000005.*0x0{8}(0{8})?\b'
  - '(?s)(import onnxruntime|Ort::Env|CreateEnv|OrtEnv|start.?up|launch|mtx_(do_)?lock).*Faulting module name: msvcp140\.dll'
  - 'msvcp140(\.dll)?!_?mtx_do_lock'
  - '(?s)(initiali[sz]ation routine fail|初始化例程失败|初始化例行程序失敗|初期化ルーチン|초기화 루틴|Initialisierungsroutine|routine d.initialisation|rutina de inicializaci|rotina de inicializa|routine di inizializzazione|инициализации библиотеки|0x8007045A|error:? 1114)[^\n]*\s*[^\n]*onnxruntime_binding\.node'
  - 'LoadLibrary failed with error 1114\b.*onnxruntime_providers_'
  - 'importing onnxruntime_genai: .*(initiali[sz]ation routine fail|初始化例程失败|WinError 1114)'
describes:
  - '(access violation|0xc0000005)\W* (\w+ ){0,4}\W?(Ort::Env|CreateEnv|OrtEnv)\b|(Ort::Env|CreateEnv|OrtEnv)\S* (\w+ ){0,4}access violation'
  - 'import(ing)? \W?onnxruntime\b.*(access violation|0xc0000005|-1073741819|3221225477)|(access violation|0xc0000005|-1073741819|3221225477)\W* (\w+ ){0,3}\W?import(ing)? \W?onnxruntime\b'
  - '\A[^\n/\\]*(DLL\W* ?initiali[sz]ation routine fail\w*|初始化例程失败)\W*\n'
unless:
  - '\A[^\n]*\b(old|older|outdated) (\w+ )?\W?(msvcp|(ms)?vc\W* ?(runtime|redist)|Visual C\+\+ (runtime|redist))'
  - '\b(msvcp\w*(\.dll)?|vc ?runtime)\W* (dlls? )?(that )?(I|we) (package|ship|bundle) (is|are|was|were) (too old|older|outdated)'
when: {ort_version: '>=1.18'}
cause: >-
  Binaries built with Visual Studio 17.10 or later fail or crash at start-up with an `msvcp140.dll`
  older than 14.40. A private copy, in conda, Qt, a JDK or the application folder, wins over
  an up-to-date system one.
fix:
  - text: >-
      Install the [latest Visual C++ Redistributable](https://learn.microsoft.com/en-us/cpp/windows/latest-supported-vc-redist).
    tried:
      - '(installed|updated|reinstalled|have|repaired) (\S+ ){0,3}(latest|newest) (\S+ ){0,4}(redist|VC\+\+|Visual C\+\+)'
      - '(installed|updated|reinstalled|repaired) (\S+ ){0,5}(vc_?redist|redistributable)'
      - 'redist\w* (version)?\W*14\.(4\d|[5-9]\d)\b'
  - text: >-
      In conda, update its own copy with `conda install conda-forge::vs2015_runtime`. If
      another package, such as PyQt or scikit-learn, brings an old copy, import `onnxruntime` first.
    when: {binding: python}
  - text: >-
      Update or remove any older `msvcp140.dll` that is shipped beside the executable. If the host
      is not yours, as with Blender, use an earlier release; 1.20.1 often still loads.
labels: ['platform:windows']
sources:
  - https://github.com/microsoft/onnxruntime/pull/21005
  - https://github.com/microsoft/onnxruntime/issues/21024
  - https://github.com/microsoft/onnxruntime/issues/21543
  - https://github.com/microsoft/onnxruntime/issues/24702
  - https://github.com/mattyamonaca/layerdivider/issues/52
  - https://github.com/lazydog28/mc_auto_boss/issues/205
  - https://github.com/microsoft/WindowsML/issues/22
  - https://github.com/microsoft/onnxruntime/issues/21724
  - https://github.com/Kedreamix/Linly-Dubbing/issues/58
  - https://github.com/HugoTini/DeepBump/pull/56
examples:
  matches:
    - 'ImportError: DLL load failed while importing onnxruntime_pybind11_state: A dynamic link library (DLL) initialization routine failed.'
    - 'ImportError: DLL load failed while importing onnxruntime_pybind11_state: 动态链接库(DLL)初始化例程失败。'
    - 'System.DllNotFoundException: Unable to load DLL ''onnxruntime'' or one of its dependencies: A dynamic link library (DLL) initialization routine failed. (0x8007045A)'
    - 'Creating Ort::Env gives: Exception thrown at 0x00007FFFBCA03080 (msvcp140.dll) in app.exe: 0xC0000005: Access violation reading location 0x0000000000000000.'
    - |-
      ImportError: DLL load failed while importing onnxruntime_pybind11_state:
          A dynamic link library (DLL) initialization routine failed.
    - 'Since I moved to onnxruntime 1.21.0, I get an access violation when creating Ort::Env.'
    - 'Python exits on import onnxruntime with exit code -1073741819 (0xC0000005).'
    - 'LoadLibrary failed with error 1114 "" when trying to load "C:\app\onnxruntime_providers_cuda.dll"'
    - |
      Error: A dynamic link library (DLL) initialization routine failed.
      \\?\D:\Program Files\app\resources\app\node_modules\onnxruntime-node\bin\napi-v3\win32\x64\onnxruntime_binding.node
    - 'ImportError: DLL load failed while importing onnxruntime_genai: A dynamic link library (DLL) initialization routine failed.'
    - 'OSError: [WinError 1114] A dynamic link library (DLL) initialization routine failed. Error loading "C:\venv\onnxruntime\capi\onnxruntime.dll"'
    - |-
      ctypes.WinDLL(r"C:\venv\onnxruntime\capi\onnxruntime.dll")
      Traceback (most recent call last):
        File "<stdin>", line 1, in <module>
      OSError: [WinError 1114] 动态链接库(DLL)初始化例程失败.
    - |-
      Python closes at import onnxruntime.
      Faulting module name: MSVCP140.dll, version: 14.27.29016.0
      Exception code: 0xc0000005
    - 'msvcp140.dll!mtx_do_lock(_Mtx_internal_imp_t * mtx=0x7c041850, const xtime * target=0x00000000)'
    - |-
      Title: DLL initialization routine failed
      See the screenshot.
    - |-
      ImportError: DLL load failed while importing onnxruntime_pybind11_state: A dynamic link library (DLL) initialization routine failed.
      I have the latest Visual C++ runtime.
    - |-
      ImportError: DLL load failed while importing onnxruntime_pybind11_state: A dynamic link library (DLL) initialization routine failed.
      I reinstalled vc_redist.x64.exe.
    - |-
      ImportError: DLL load failed while importing onnxruntime_pybind11_state: A dynamic link library (DLL) initialization routine failed.
      MSVC redist version: 14.44.35208
  ignores:
    - |-
      Title: It does not load with older VC runtime libraries
      msvcp140!mtx_do_lock+0x74
    - |-
      The msvcp140.dll that we ship is too old, and it throws here:
      msvcp140!mtx_do_lock+0x74
