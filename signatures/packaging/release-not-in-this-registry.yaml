title: That release of this package is not in the registry
affects: All releases
match:
  - 'Could not find (artifact )?com\.microsoft\.onnxruntime:onnxruntime[\w-]*:((jar|pom|aar):)?1\.\d+\.[1-9]'
  - 'NU1102\W+Unable to find package \W?Microsoft\.ML\.OnnxRuntime(\.(Gpu\S*|DirectML|QNN))?\W? with version'
  - 'No matching version found for onnxruntime-(node|web|react-native)@'
unless:
  - '\d-(dev|rc)\b|Offline Packages'
rank: symptom
cause: >-
  Patch releases are often published for only some packages, and Maven, NuGet and npm can be days behind the
  release's page.
fix:
  - text: >-
      Take the nearest version that the registry lists for this very package, and the same one for every other
      ONNX Runtime package. If it does list yours, check the mirror or feed that the project uses.
sources:
  - https://github.com/microsoft/onnxruntime/issues/21350
  - https://github.com/microsoft/onnxruntime/issues/15449
  - https://github.com/microsoft/onnxruntime/issues/29269
examples:
  matches:
    - 'Could not find com.microsoft.onnxruntime:onnxruntime-android:1.24.4.'
    - 'error NU1102: Unable to find package Microsoft.ML.OnnxRuntime.DirectML with version (= 1.18.2)'
    - 'npm error notarget No matching version found for onnxruntime-node@1.17.1.'
  ignores:
    - 'npm error notarget No matching version found for onnxruntime-web@1.22.0-dev.20250409.'
