name: test

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - run: cargo test --workspace --locked --no-fail-fast

  course:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - run: rustup update stable
      - run: cargo install --locked --path course --root target/installed
      - name: Start, grade and compare
        run: python conformance/course_commands.py target/installed/bin/course "${{ runner.temp }}/class"

  real-input:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - run: python -m pip install -r .github/real-input-requirements.txt
      - run: rustup update stable
      - run: cargo build --workspace --bins --locked
      - name: Make room on the screen
        if: runner.os == 'Windows'
        continue-on-error: true
        shell: powershell
        run: |
          (New-Object -ComObject Shell.Application).MinimizeAll()
          Set-DisplayResolution -Width 1920 -Height 1080 -Force
      - name: Play the labs with real clicks and keys, and time sleep
        timeout-minutes: 10
        run: python conformance/real_input.py
      - name: Keep the screenshots
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: screenshots-${{ matrix.os }}
          path: target/real-input
