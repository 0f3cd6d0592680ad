; Installs for one user, with no administrator rights. windows.py defines the names in capitals.
Target ${TARGET}
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include MUI2.nsh
!include LogicLib.nsh
!include WinVer.nsh
!include x64.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Letterfield"
!define EXTENSION "Software\Classes\.letterfield"
!define FILE_TYPE "Letterfield.Game"

Name "Letterfield"
OutFile "${OUTPUT}"
BrandingText "Letterfield ${VERSION}"
; Saved games are in $LOCALAPPDATA\letterfield, which nothing here touches.
InstallDir "$LOCALAPPDATA\Programs\Letterfield"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"

VIProductVersion "${NUMBERS}"
VIAddVersionKey "ProductName" "Letterfield"
VIAddVersionKey "FileDescription" "Letterfield Setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "The Letterfield authors"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "$(WELCOME)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Letterfield.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(REMOVAL)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include /CHARSET=UTF8 languages.nsh

; A program that is running cannot be opened for writing. Going on would leave half of it behind.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(STILL_OPEN)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; By name, so that a game which someone saved beside the program survives.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "Letterfield.exe"
  !insertmacro WaitUntilClosed "letterfield-cli.exe"
  ${If} ${FileExists} "$INSTDIR\Uninstall.exe"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
    Delete "$INSTDIR\Letterfield.exe"
    Delete "$INSTDIR\letterfield-cli.exe"
  ${EndIf}
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(TOO_OLD)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  File /r "${BUNDLE}\*"

  ; This becomes the folder that the game starts in.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Letterfield.lnk" "$INSTDIR\Letterfield.exe"

  WriteRegStr HKCU "${EXTENSION}" "" "${FILE_TYPE}"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "$(GAME_FILE)"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\Letterfield.exe,0"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\Letterfield.exe" "%1"'
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${ENTRY}" "DisplayName" "Letterfield"
  WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "$INSTDIR\Letterfield.exe,0"
  WriteRegStr HKCU "${ENTRY}" "Publisher" "The Letterfield authors"
  WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" "QuietUninstallString" '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
  WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Letterfield.lnk"

  ReadRegStr $0 HKCU "${EXTENSION}" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegKey HKCU "${EXTENSION}"
  ${EndIf}
  DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
  !insertmacro AnnounceFileTypes
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
