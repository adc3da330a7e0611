; The per-user installer. windows.py defines VERSION, APP (the frozen folder), ICON, PANEL, COMPRESSOR and INSTALLER.
; Saves are in %LOCALAPPDATA%\festival-desktop, which nothing here touches.
Target amd64-unicode
SetCompressor /SOLID ${COMPRESSOR}
!include MUI2.nsh
!include FileFunc.nsh

!define TITLE "Festival Desktop"
!define PROGRAM "$INSTDIR\festival-desktop.exe"
!define CLASSES "Software\Classes"
!define SAVE "FestivalDesktop.Save"
!define PACK "FestivalDesktop.Pack"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\FestivalDesktop"

Name "${TITLE}"
OutFile "${INSTALLER}"
BrandingText "${TITLE} ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PANEL}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Language NAME ID KIND PACK_KIND RUNNING
  !insertmacro MUI_LANGUAGE ${NAME}
  LangString Kind ${ID} "${KIND}"
  LangString PackKind ${ID} "${PACK_KIND}"
  LangString Running ${ID} "${RUNNING}"
!macroend
!insertmacro Language English 1033 "${TITLE} saved game" "${TITLE} pack" "${TITLE} is open. Close it, and try again."
!insertmacro Language German 1031 "Spielstand von ${TITLE}" "Paket für ${TITLE}" "${TITLE} ist geöffnet. Schließe es und versuche es erneut."
!insertmacro Language Spanish 1034 "Partida guardada de ${TITLE}" "Paquete de ${TITLE}" "${TITLE} está abierto. Ciérralo y vuelve a intentarlo."
!insertmacro Language Indonesian 1057 "Permainan tersimpan ${TITLE}" "Paket ${TITLE}" "${TITLE} sedang terbuka. Tutup, lalu coba lagi."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${TITLE}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${TITLE} Setup"
VIAddVersionKey /LANG=0 LegalCopyright "The Festival Desktop authors, under the MIT licence"

; A running program cannot be deleted, so this stops before anything is taken from under it.
!macro Associate SUFFIX CLASS NAME
  WriteRegStr HKCU "${CLASSES}\${SUFFIX}" "" "${CLASS}"
  WriteRegStr HKCU "${CLASSES}\${CLASS}" "" "${NAME}"
  WriteRegStr HKCU "${CLASSES}\${CLASS}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${CLASS}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

!macro Dissociate SUFFIX CLASS
  ReadRegStr $0 HKCU "${CLASSES}\${SUFFIX}" ""
  ${If} $0 == "${CLASS}"
    DeleteRegKey HKCU "${CLASSES}\${SUFFIX}"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${CLASS}"
!macroend

!macro RemoveApp
  ${If} ${FileExists} "${PROGRAM}"
    ${Do}
      Delete "${PROGRAM}"
      ${IfNot} ${FileExists} "${PROGRAM}"
        ${Break}
      ${EndIf}
      ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
        Abort
      ${EndIf}
    ${Loop}
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
!macroend

Section
  !insertmacro RemoveApp
  SetOutPath "$INSTDIR"
  File /r "${APP}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "${PROGRAM}"

  !insertmacro Associate .festival ${SAVE} "$(Kind)"
  !insertmacro Associate .festival-pack ${PACK} "$(PackKind)"
  ${RefreshShellIcons}

  WriteRegStr HKCU "${LISTING}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM},0"
  WriteRegStr HKCU "${LISTING}" Publisher "The Festival Desktop authors"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

; Only what was installed is removed, so a save that someone has put beside the app stays.
Section Uninstall
  !insertmacro RemoveApp
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\LICENCES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${TITLE}.lnk"

  !insertmacro Dissociate .festival ${SAVE}
  !insertmacro Dissociate .festival-pack ${PACK}
  DeleteRegKey HKCU "${LISTING}"
  ${RefreshShellIcons}
SectionEnd
