; makensis is given VERSION, BUILD (the build folder) and OUTPUT. BUILD/Gridwalk is what gets installed.
Target amd64-unicode
SetCompressor /SOLID lzma
ManifestDPIAware true
RequestExecutionLevel user
Name Gridwalk
BrandingText "Gridwalk ${VERSION}"
OutFile "${OUTPUT}"

!define ENTRY Software\Microsoft\Windows\CurrentVersion\Uninstall\Gridwalk
!define TYPE Software\Classes\Gridwalk.Document
!define PROGRAM $INSTDIR\bin\gridwalk.exe
InstallDir $LOCALAPPDATA\Programs\Gridwalk
InstallDirRegKey HKCU ${ENTRY} InstallLocation

!include MUI2.nsh
!include LogicLib.nsh
!define MUI_ICON "${BUILD}/data/windows/gridwalk.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN ${PROGRAM}
!define MUI_UNCONFIRMPAGE_TEXT_TOP $(WorkStays)
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The language of Windows chooses between them.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean
LangString TypeName ${LANG_ENGLISH} "Gridwalk puzzle"
LangString TypeName ${LANG_KOREAN} "Gridwalk 문제"
LangString StillOpen ${LANG_ENGLISH} "Gridwalk is running. Close it, then try again."
LangString StillOpen ${LANG_KOREAN} "Gridwalk가 실행 중입니다. 닫은 뒤 다시 시도하세요."
LangString WorkStays ${LANG_ENGLISH} "Gridwalk will be removed. Your files, unsaved work and settings stay."
LangString WorkStays ${LANG_KOREAN} "Gridwalk를 제거합니다. 내 파일과 저장하지 않은 작업, 설정은 그대로 남습니다."

; Each of Gridwalk's programs loads GLib, whose file cannot be written meanwhile.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} $INSTDIR\bin\libglib-2.0-0.dll
    ClearErrors
    FileOpen $0 $INSTDIR\bin\libglib-2.0-0.dll a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(StillOpen) /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro WaitUntilClosed
  ; An older release may have files that this one has not.
  ${If} ${FileExists} ${PROGRAM}
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}
  SetOutPath $INSTDIR
  File /r "${BUILD}/Gridwalk/*"
  WriteUninstaller $INSTDIR\uninstall.exe

  SetOutPath $DOCUMENTS ; where the shortcut starts
  CreateShortcut $SMPROGRAMS\Gridwalk.lnk ${PROGRAM}
  WriteRegStr HKCU Software\Classes\.gridwalk "" Gridwalk.Document
  WriteRegStr HKCU ${TYPE} "" $(TypeName)
  WriteRegStr HKCU ${TYPE}\DefaultIcon "" "${PROGRAM},0"
  WriteRegStr HKCU ${TYPE}\shell\open\command "" '"${PROGRAM}" "%1"'
  !insertmacro TellExplorer

  WriteRegStr HKCU ${ENTRY} DisplayName Gridwalk
  WriteRegStr HKCU ${ENTRY} DisplayVersion ${VERSION}
  WriteRegStr HKCU ${ENTRY} DisplayIcon ${PROGRAM}
  WriteRegStr HKCU ${ENTRY} InstallLocation $INSTDIR
  WriteRegStr HKCU ${ENTRY} UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU ${ENTRY} NoModify 1
  WriteRegDWORD HKCU ${ENTRY} NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed
  ; Each installed file by its name, so that whatever the user has saved among them stays.
  !include "${BUILD}/removals.nsh"
  Delete $INSTDIR\uninstall.exe
  RMDir $INSTDIR
  Delete $SMPROGRAMS\Gridwalk.lnk
  DeleteRegKey HKCU Software\Classes\.gridwalk
  DeleteRegKey HKCU ${TYPE}
  DeleteRegKey HKCU ${ENTRY}
  !insertmacro TellExplorer
SectionEnd
