# Builds the installer, and tries it on real Windows. This passes actionlint, and has never been run.
name: Windows
on:
  workflow_dispatch:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: sudo apt-get update && sudo apt-get install -y nsis
      - run: scripts/build-windows
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist
  try:
    needs: build
    runs-on: windows-2022
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      # Only to fetch pytest, for the version of Python that is in the bundle.
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install --constraint requirements.lock --target build/trial/pytest hypothesis pytest pytest-qt
      - name: Make room for the window
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      - run: dist/Laran/_internal/python.exe -X utf8 packaging/trial.py dist/Laran-*-setup.exe build/trial
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: window
          path: build/trial/window.png
