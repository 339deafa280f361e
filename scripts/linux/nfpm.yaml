# The .deb and the .rpm. nfpm runs in the folder that scripts/linux/stage has laid out.
name: puzzle-arena
version: ${VERSION}
arch: ${ARCH}
section: games
priority: optional
license: MIT AND CC-BY-SA-4.0
maintainer: ${MAINTAINER}
description: |-
  verified answers to the puzzle in a screenshot
  Paste a screenshot of Queens, Tango, Zip, Patches, Wend, a Sudoku or a chess
  board and see the answer drawn on it, or ask for a hint. It also plays chess
  and checkers and guesses at Pinpoint, all offline.
recommends: [wl-clipboard]

# Files are named one by one or by pattern, so that the package owns none of the system's folders.
contents:
  - {src: bin/puzzle-arena, dst: /usr/bin/puzzle-arena}
  - {src: share/applications/*, dst: /usr/share/applications/}
  - {src: share/bash-completion/completions/*, dst: /usr/share/bash-completion/completions/}
  - {src: share/icons/hicolor/256x256/apps/*, dst: /usr/share/icons/hicolor/256x256/apps/}
  - {src: share/icons/hicolor/scalable/apps/*, dst: /usr/share/icons/hicolor/scalable/apps/}
  - {src: share/man/man6/*, dst: /usr/share/man/man6/}
  - {src: share/metainfo/*, dst: /usr/share/metainfo/}
  - {src: share/doc/puzzle-arena, dst: /usr/share/doc/puzzle-arena, type: tree}

# The window loads the X11 extensions at run time, so no link names them.
overrides:
  deb:
    depends: ["libc6 (>= ${GLIBC})", libgcc-s1, libgl1, libx11-6, libxcursor1, libxi6, libxinerama1, libxrandr2]
  rpm:
    depends:
      - libc.so.6(GLIBC_${GLIBC})(64bit)
      - libgcc_s.so.1()(64bit)
      - libGL.so.1()(64bit)
      - libX11.so.6()(64bit)
      - libXcursor.so.1()(64bit)
      - libXi.so.6()(64bit)
      - libXinerama.so.1()(64bit)
      - libXrandr.so.2()(64bit)
deb:
  compression: zstd
rpm:
  compression: zstd
  buildhost: localhost
