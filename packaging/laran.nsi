; A per-user installer, which needs no administrator. scripts/build-windows compiles it.
; Its options: /S installs silently, and /D=FOLDER elsewhere.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
Target amd64-unicode
SetCompressor ${COMPRESSOR}
!include MUI2.nsh
!include WinVer.nsh

!define NAME "Laran 蜡染"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Laran"
!define WINDOW "$INSTDIR\laran-window.exe"
!define ICON "$INSTDIR\_internal\laran.ico"

Name "${NAME}"
BrandingText "Laran ${VERSION}"
OutFile "../dist/Laran-${VERSION}-setup.exe"
; Not $LOCALAPPDATA\Laran, which holds the sessions.
InstallDir "$LOCALAPPDATA\Programs\Laran"
InstallDirRegKey HKCU "${KEY}" InstallLocation
; Skipping a file that cannot be written would leave a broken copy.
AllowSkipFiles off

!define MUI_ICON "../dist/Laran/_internal/laran.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEPAGE_TEXT "$(WELCOME)"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(KEPT)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses between these.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
LangString WELCOME ${LANG_ENGLISH} "This installs Laran ${VERSION} for you alone. Any sessions and motifs that you have are kept.$\n$\nLaran is free software under the GNU GPL, version 3. The designs that you export are yours."
LangString WELCOME ${LANG_SIMPCHINESE} "将为当前用户安装 Laran ${VERSION}。已有的项目和纹样都会保留。$\n$\nLaran 是自由软件，依 GNU GPL 第 3 版发布。你导出的设计归你所有。"
LangString KEPT ${LANG_ENGLISH} "Laran will be removed. Your sessions and motifs are kept."
LangString KEPT ${LANG_SIMPCHINESE} "将卸载 Laran。你的项目和纹样都会保留。"
LangString RUNNING ${LANG_ENGLISH} "Close Laran, then try again."
LangString RUNNING ${LANG_SIMPCHINESE} "请先关闭 Laran，然后重试。"
LangString TOO_OLD ${LANG_ENGLISH} "Laran needs Windows 10 or newer."
LangString TOO_OLD ${LANG_SIMPCHINESE} "Laran 需要 Windows 10 或更新的版本。"

; A running program cannot be opened for writing.
!macro RequireClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDRETRY +3
    SetErrorLevel 2
    Quit
  ${Loop}
!macroend

!macro RemoveInternals
  !insertmacro RequireClosed "$INSTDIR\_internal\pythonw.exe"
  !insertmacro RequireClosed "$INSTDIR\_internal\python.exe"
  RMDir /r "$INSTDIR\_internal"
!macroend

Section
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "$(TOO_OLD)" /SD IDOK
    SetErrorLevel 2
    Quit
  ${EndIf}
  ; An older version's libraries would shadow the new ones. Another program's folder is spared.
  ${If} ${FileExists} "${WINDOW}"
    !insertmacro RemoveInternals
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "../dist/Laran/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  SetOutPath "$DOCUMENTS" ; Where the shortcuts start.
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${WINDOW}" "" "${ICON}"
  CreateShortcut "$DESKTOP\${NAME}.lnk" "${WINDOW}" "" "${ICON}"
  WriteRegStr HKCU "Software\Classes\.laran" "" "Laran.Session"
  WriteRegStr HKCU "Software\Classes\Laran.Session" "" "${NAME}"
  WriteRegStr HKCU "Software\Classes\Laran.Session\DefaultIcon" "" "${ICON}"
  WriteRegStr HKCU "Software\Classes\Laran.Session\shell\open\command" "" '"${WINDOW}" "%1"'
  WriteRegStr HKCU "${KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "${ICON}"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${KEY}" EstimatedSize ${SIZE_KB}
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)' ; File types have changed.
SectionEnd

; Files are named one by one, since someone may have saved their own beside them.
Section Uninstall
  !insertmacro RemoveInternals
  Delete "${WINDOW}"
  Delete "$INSTDIR\laran.exe"
  Delete "$INSTDIR\README.txt"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\THIRD-PARTY.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  Delete "$DESKTOP\${NAME}.lnk"
  DeleteRegKey HKCU "Software\Classes\.laran"
  DeleteRegKey HKCU "Software\Classes\Laran.Session"
  DeleteRegKey HKCU "${KEY}"
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
SectionEnd
