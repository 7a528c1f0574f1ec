# Publishes a tag such as v0.2.0. Checked by actionlint, but never yet run on a forge.
# PyPI and npm must each name this workflow as a trusted publisher, and Pages must be set to deploy from Actions.
name: Publish
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  wheels:
    needs: test
    strategy:
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: pipx run cibuildwheel --output-dir wheels
        env:
          CIBW_BUILD: cp311-manylinux_*
          CIBW_TEST_COMMAND: python -c "import sapper; assert sapper.analyze(['1.'], 1).status == 'exact'"
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.runner }}
          path: wheels

  pypi:
    needs: wheels
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v4
      - run: mkdir dist && cp wheel-*/*.whl test/package/sapper_minesweeper-*.tar.gz dist
      - uses: pypa/gh-action-pypi-publish@release/v1

  npm:
    needs: test
    runs-on: ubuntu-latest
    environment: npm
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm publish ./test/package/*.tgz

  page:
    needs: test
    runs-on: ubuntu-latest
    environment: github-pages
    permissions:
      pages: write
      id-token: write
    steps:
      - uses: actions/download-artifact@v4
      - run: mkdir _site && tar -xf test/package/sapper-web_*.tar.gz -C _site --strip-components=1
      - uses: actions/upload-pages-artifact@v3
      - uses: actions/deploy-pages@v4

  container:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v4
      - run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}
          docker build --file Containerfile --tag "$image" .
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          docker push "$image"
        env:
          TOKEN: ${{ github.token }}

  release:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes test/package/sapper[_-][0-9w]* cross/package/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
