format: 1
id: carvel/bundle-or-image-confused
title: imgpkg was given a plain image as a bundle, or a bundle as an image
severity: error
confidence: confirmed
match:
  - any:
      - Expected bundle image but found plain image
      - Expected bundle flag when
      - Images cannot be pushed with
      - This directory is not a bundle
explains: [$tool-symptoms]
ask: [bundle]
subject: The Carvel application or package
cause: >-
  A bundle is an image that was pushed with -b from a folder with .imgpkg in it. The flag, or the fetch type (image or
  imgpkgBundle), does not match what the reference points to.
steps:
  - text: >-
      Use -b or imgpkgBundle for a bundle, and -i or image for a plain image. Move bundles between registries with
      imgpkg copy.
    runOn: same-place
    risk: changes
    byHand: the bundle does not contain the source files.
  - text: Check a bundle.
    command: imgpkg describe -b {{bundle}}
    runOn: same-place
    risk: read-only
source: carvel-dev/imgpkg pkg/imgpkg/cmd/pull.go, pkg/imgpkg/cmd/push.go, pkg/imgpkg/bundle/contents.go
examples:
  matches:
    - text: 'imgpkg: Error: Expected bundle image but found plain image (hint: Did you use -i instead of -b?)'
  ignores: [Pulling bundle]
