<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.puzzlearena.desktop</id>
  <name>Puzzle Arena</name>
  <summary>See the verified answer to the puzzle in a screenshot</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND CC-BY-SA-4.0</project_license>
  <description>
    <p>
      Paste a screenshot of Queens, Tango, Zip, Patches, Wend, a Sudoku or a chess board and see the answer drawn on it,
      or ask for a hint. Puzzle Arena also plays chess and checkers and guesses at Pinpoint, all offline.
    </p>
  </description>
  <launchable type="desktop-id">app.puzzlearena.desktop.desktop</launchable>
  <provides>
    <binary>puzzle-arena</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
