# The GPU code in the x64 packages for NuGet, Java, Node and C, as the packaging pipelines list it.
# The wheels' own lists are measured, in gpu_wheels.json.
- {os: windows, cuda: "12", first: "1.21.0", last: "1.22.1", sass: ["52", "61", "75", "86", "89"], ptx: ["90"], sources: [&smaller "https://github.com/microsoft/onnxruntime/pull/23671"]}
- {os: windows, cuda: "12", first: "1.23.0", last: "1.23.0", sass: ["75", "86", "89"], ptx: ["90a"], sources: [&no-pascal "https://github.com/microsoft/onnxruntime/pull/26002"]}
- {os: windows, cuda: "12", first: "1.23.2", last: "1.28.0", sass: ["75", "86", "89"], ptx: ["90"], sources: [*no-pascal, &forward "https://github.com/microsoft/onnxruntime/pull/26230"]}
- {os: windows, cuda: "13", first: "1.24.1", last: "1.28.0", sass: &cuda-13 ["75", "80", "86", "89", "90", "100", "120"], ptx: ["120"], sources: [&thirteen "https://github.com/microsoft/onnxruntime/pull/26516"]}
- {os: linux, cuda: "12", first: "1.21.0", last: "1.22.1", sass: ["60", "70", "75", "80", "90"], ptx: ["90"], sources: [*smaller]}
- {os: linux, cuda: "12", first: "1.23.0", last: "1.23.0", sass: ["60", "70", "75", "80", "90a"], ptx: ["90a"], sources: [*no-pascal]}
- {os: linux, cuda: "12", first: "1.23.2", last: "1.28.0", sass: ["60", "70", "75", "80", "90a"], ptx: ["90"], sources: [*forward]}
- {os: linux, cuda: "13", first: "1.24.1", last: "1.28.0", sass: *cuda-13, ptx: ["120"], sources: [*thirteen]}
