format: 1
id: opsman/tile-file-damaged
title: The tile file is damaged or is not a tile
severity: error
confidence: confirmed
match:
  - any:
      - failed to extract product metadata
      - could not extract product metadata
      - no metadata file was found in provided .pivotal
  - all: [expected shasum, does not match file shasum]
about: none
ask: [file, sha256]
subject: Ops Manager
cause: >-
  om cannot read the .pivotal file, a zip archive with a metadata folder. Common reasons: the download is incomplete, or
  the path or pattern selects another file.
steps:
  - text: Download the tile again, and test the file.
    command: unzip -tq {{file}}
    risk: read-only
  - text: Upload it. om first compares it with the checksum that the vendor publishes.
    command: om upload-product --product {{file}} --shasum {{sha256}}
    risk: changes
  - text: Check that it is there.
    command: version=$(om product-metadata --product-path {{file}} --product-version) && om products --available | grep -F -e "$version"
    risk: read-only
source: pivotal-cf/om commands/upload_product.go, extractor/from_file.go
examples:
  matches:
    - text: 'failed to extract product metadata: zip: not a valid zip file'
  ignores: [extracting product metadata]
