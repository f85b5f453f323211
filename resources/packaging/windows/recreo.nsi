; The Windows installer, for one user and with no administrator rights.
; To build it:
;   cargo build --release --features console
;   target/release/recreo-console.exe generate notices >target/release/notices.txt
;   makensis -DVERSION=0.1.0 resources/packaging/windows/recreo.nsi
; -DPROGRAMS=FOLDER takes the two programs and the notices from another folder, given in full.
!define ROOT "..\..\.."
!define /ifndef PROGRAMS "${ROOT}\target\release"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Recreo"

Unicode true
!include "path.nsh"

Name "Recreo"
OutFile "${ROOT}\target\recreo-${VERSION}-setup.exe"
Icon "${ROOT}\resources\icons\recreo.ico"
InstallDir "$LOCALAPPDATA\Programs\Recreo"
InstallDirRegKey HKCU "${UNINSTALL}" "UninstallString"
RequestExecutionLevel user
LoadLanguageFile "${NSISDIR}\Contrib\Language files\English.nlf"
LoadLanguageFile "${NSISDIR}\Contrib\Language files\SpanishInternational.nlf"

Page directory
Page instfiles
UninstPage uninstConfirm
UninstPage instfiles

Section
  SetOutPath "$INSTDIR"
  File "${PROGRAMS}\recreo.exe"
  ; A shell tries .com before .exe, so `recreo` runs the console program, which it waits for.
  File "/oname=recreo.com" "${PROGRAMS}\recreo-console.exe"
  File "${PROGRAMS}\notices.txt"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Recreo.lnk" "$INSTDIR\recreo.exe"
  WriteRegStr HKCU "Software\Classes\.recreo" "" "Recreo.Recording"
  WriteRegStr HKCU "Software\Classes\Recreo.Recording\DefaultIcon" "" "$INSTDIR\recreo.exe"
  WriteRegStr HKCU "Software\Classes\Recreo.Recording\shell\open\command" "" '"$INSTDIR\recreo.exe" open "%1"'
  WriteRegStr HKCU "${UNINSTALL}" "DisplayName" "Recreo"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  !insertmacro AddToPath
SectionEnd

; The players' data stays.
Section "Uninstall"
  !insertmacro RemoveFromPath
  Delete "$SMPROGRAMS\Recreo.lnk"
  Delete "$INSTDIR\recreo.exe"
  Delete "$INSTDIR\recreo.com"
  Delete "$INSTDIR\notices.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "Software\Classes\.recreo"
  DeleteRegKey HKCU "Software\Classes\Recreo.Recording"
  DeleteRegKey HKCU "${UNINSTALL}"
SectionEnd
