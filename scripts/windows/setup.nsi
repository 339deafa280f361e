; The installer, for one user and without administrator rights. The history and the settings lie under %APPDATA%,
; which neither it nor the uninstaller touches. scripts/windows/package defines VERSION, FILES, ICON and OUTPUT.

Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user

!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Puzzle Arena"
!define APP_PATH_KEY "Software\Microsoft\Windows\CurrentVersion\App Paths\puzzle-arena.exe"

Name "Puzzle Arena"
OutFile "${OUTPUT}"
BrandingText "Puzzle Arena ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Puzzle Arena"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
AllowSkipFiles off ; a running program cannot be replaced: ask to close it, and never install half

VIProductVersion "${VERSION}.0"
VIAddVersionKey FileDescription "Puzzle Arena Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Puzzle Arena authors, under the MIT licence"
VIAddVersionKey ProductName "Puzzle Arena"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\puzzle-arena.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Puzzle Arena will be removed from this folder. Your history and settings are kept."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Section
	SetOutPath "$INSTDIR"
	File "${FILES}/puzzle-arena.exe"
	File "${FILES}/puzzle-arena.com"
	File "${FILES}/LICENSES.txt"
	WriteUninstaller "$INSTDIR\uninstall.exe"
	CreateShortcut "$SMPROGRAMS\Puzzle Arena.lnk" "$INSTDIR\puzzle-arena.exe"
	WriteRegStr HKCU "${APP_PATH_KEY}" "" "$INSTDIR\puzzle-arena.exe"

	WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Puzzle Arena"
	WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
	WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\puzzle-arena.exe"
	WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Puzzle Arena authors"
	WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
	WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
	WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
	WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
	WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
	SectionGetSize 0 $0
	WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
	retry:
	Delete "$INSTDIR\puzzle-arena.exe"
	IfFileExists "$INSTDIR\puzzle-arena.exe" 0 removed
	MessageBox MB_RETRYCANCEL "Puzzle Arena is still open. Close it, then try again." /SD IDCANCEL IDRETRY retry
	Abort

	removed:
	Delete "$INSTDIR\puzzle-arena.com"
	Delete "$INSTDIR\LICENSES.txt"
	Delete "$INSTDIR\uninstall.exe"
	RMDir "$INSTDIR" ; only if it is empty now
	Delete "$SMPROGRAMS\Puzzle Arena.lnk"
	DeleteRegKey HKCU "${APP_PATH_KEY}"
	DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
