title: Gradle cannot reach the internet during the Java build
affects: All releases
match:
  - 'Plugin \[id: \Wcom\.diffplug\.spotless\W, version: \S+ was not found'
  - 'UnknownHostException: services\.gradle\.org'
  - 'Downloading https://services\.gradle\.org/\S+\s+Exception in thread \Wmain\W java\.(net\.|io\.IOException)'
also:
  - '--build_java|onnxruntime4j|onnxruntime[/\\]java\b'
cause: >-
  The Java build downloads Gradle and its plugins. Java ignores `https_proxy`, so this fails behind a
  proxy even where CMake's downloads work.
fix:
  - text: >-
      Put `systemProp.https.proxyHost` and `systemProp.https.proxyPort` in `~/.gradle/gradle.properties`,
      and build again.
labels: [build, 'api:Java']
sources:
  - https://github.com/microsoft/onnxruntime/issues/7086
  - https://github.com/microsoft/onnxruntime/blob/89b01b406ca7e94078913eea3189e11bef5654c5/java/gradle/wrapper/gradle-wrapper.properties
  - https://github.com/broadinstitute/picard/issues/641
examples:
  matches:
    - |-
      ./build.sh --build_java
      Plugin [id: 'com.diffplug.spotless', version: '5.9.0'] was not found in any of the following sources:
    - |-
      ./build.sh --build_java
      java.net.UnknownHostException: services.gradle.org
    - |-
      ./build.sh --build_java
      Downloading https://services.gradle.org/distributions/gradle-2.4-all.zip

      Exception in thread "main" java.net.ConnectException: Connection refused
  ignores:
    - 'My Android app says java.net.UnknownHostException: services.gradle.org'
