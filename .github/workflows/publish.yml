# Publishes a tag such as v0.3.0. docs/packages.md lists what must be set up by hand before the first one.
name: Publish
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - name: Check that the tag is the version
        run: grep --fixed-strings "project(sapper VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt

  test:
    needs: version
    uses: ./.github/workflows/test.yml

  wheels:
    needs: test
    strategy:
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v7
      - run: pipx run cibuildwheel --output-dir wheels
        env:
          CIBW_BUILD: cp311-manylinux_*
          CIBW_TEST_COMMAND: python -c "import sapper; assert sapper.analyze(['1.'], 1).status == 'exact'"
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.runner }}
          path: wheels

  # Nothing is published until all the tests and the wheels are through.
  pypi:
    needs: wheels
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
      - run: mkdir dist && cp wheel-*/*.whl test/package/sapper_minesweeper-*.tar.gz dist
      - uses: pypa/gh-action-pypi-publish@release/v1

  npm:
    needs: wheels
    runs-on: ubuntu-latest
    environment: npm
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm publish ./test/package/*.tgz

  page:
    needs: wheels
    runs-on: ubuntu-latest
    environment: github-pages
    permissions:
      pages: write
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
      - run: mkdir _site && tar -xf test/package/sapper-web_*.tar.gz -C _site --strip-components=1
      - uses: actions/upload-pages-artifact@v5
      - uses: actions/deploy-pages@v5

  container:
    needs: wheels
    runs-on: ubuntu-latest
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v7
      - run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}
          docker build --file Containerfile --tag "$image" .
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          docker push "$image"
        env:
          TOKEN: ${{ github.token }}

  release:
    needs: wheels
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes test/package/sapper[_-][0-9w]* cross/package/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
