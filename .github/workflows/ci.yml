name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
          # What needs only Node and git. The rules' test needs setsid.
          - os: macos-latest
            tests: >-
              packages/ apps/ plugins/{prettier,eslint,typescript,jest,vitest}/
              test/e2e/{changes,formatting,guard,init,javascript,check-state,replies,sdk,server,stop,portability}.test.ts
              test/live/{claude-code,claude-code-plugin,sdk}.test.ts
              --exclude packages/core/test/rules/middleware.test.ts
          # Most other tests put POSIX shell scripts on PATH.
          - os: windows-latest
            tests: platforms.test.ts portability.test.ts
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20

      - if: ${{ !matrix.tests }}
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - if: ${{ !matrix.tests }}
        name: Install TeX Live
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends \
            texlive-latex-base texlive-xetex texlive-luatex texlive-bibtex-extra biber \
            latexmk texlive-latex-extra poppler-utils
      - if: ${{ !matrix.tests }}
        run: .ci/run
        env:
          THOROUGH: "1"

      - if: ${{ matrix.tests }}
        run: npm run setup
      - if: ${{ matrix.tests }}
        run: node node_modules/vitest/vitest.mjs run ${{ matrix.tests }}
