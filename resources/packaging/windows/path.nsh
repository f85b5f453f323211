; Adds the install folder to the user's Path, and takes it out again.
; NSIS's strings hold 1,023 characters and a Path can be longer, so it is edited in a buffer.
!include "LogicLib.nsh"
!include "WinMessages.nsh"

; The key, subkey and name of the value. The number is HKEY_CURRENT_USER.
!define PATH_VALUE 'p -2147483647, w "Environment", w "Path"'
; Text of either type, with %VARIABLES% left as they are.
!define UNEXPANDED_TEXT 0x10000006
!define REG_EXPAND_SZ 2
!define ERROR_FILE_NOT_FOUND 2
; In bytes. Half of it is offered for reading, which leaves room to add to what is read.
!define PATH_BUFFER_SIZE 0x100000

; The Path with a semicolon at each end, so that every entry is between two.
Var Buffer
; Where the Path itself starts in the buffer. A character takes two bytes.
Var PathText
Var PathType

; Jumps to `done` if there is a Path that cannot be read, so that it is never overwritten.
!macro ReadPath
  System::Alloc ${PATH_BUFFER_SIZE}
  Pop $Buffer
  StrCmp $Buffer 0 done
  IntPtrOp $PathText $Buffer + 2
  System::Call 'kernel32::lstrcpyW(p $Buffer, w ";")'
  IntOp $0 ${PATH_BUFFER_SIZE} / 2
  System::Call 'advapi32::RegGetValueW(${PATH_VALUE}, i ${UNEXPANDED_TEXT}, *i .s, p $PathText, *i r0) i .r1'
  Pop $PathType
  ${If} $1 = ${ERROR_FILE_NOT_FOUND}
    StrCpy $PathType ${REG_EXPAND_SZ}
  ${ElseIf} $1 <> 0
    Goto done
  ${EndIf}
  System::Call 'kernel32::lstrcatW(p $Buffer, w ";")'
!macroend

; Sets $0 to the semicolon before the install folder, or to 0.
!macro FindInPath
  StrCpy $0 ";$INSTDIR;"
  System::Call 'shlwapi::StrStrIW(p $Buffer, w r0) p .r0'
!macroend

; Sets $0 to the last character in the buffer.
!macro FindPathEnd
  System::Call 'kernel32::lstrlenW(p $PathText) i .r0'
  IntOp $0 $0 * 2
  IntPtrOp $0 $Buffer + $0
!macroend

; Writes the Path without the added semicolons, and has Explorer pass it on to new terminals.
!macro WritePath
  !insertmacro FindPathEnd
  System::Call '*$0(&i2 0)'
  IntPtrOp $0 $0 - $Buffer
  ${If} $0 > 2
    System::Call 'advapi32::RegSetKeyValueW(${PATH_VALUE}, i $PathType, p $PathText, i r0)'
  ${Else}
    DeleteRegValue HKCU "Environment" "Path"
  ${EndIf}
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=5000
!macroend

!macro AddToPath
  ; A folder with a semicolon in its name would be read as two others.
  StrCpy $0 $INSTDIR
  System::Call 'shlwapi::StrStrIW(w r0, w ";") p .r0'
  StrCmp $0 0 0 done
  !insertmacro ReadPath
  !insertmacro FindInPath
  StrCmp $0 0 0 done
  ; A Path that ends in a semicolon still does afterwards, so that uninstalling restores it exactly.
  !insertmacro FindPathEnd
  IntPtrOp $1 $0 - 2
  System::Call '*$1(&w1 .r1)'
  ${If} $1 == ";"
    StrCpy $1 "$INSTDIR;;"
  ${Else}
    StrCpy $1 ";$INSTDIR;"
  ${EndIf}
  System::Call 'kernel32::lstrcpyW(p r0, w r1)'
  !insertmacro WritePath
done:
  System::Free $Buffer
!macroend

!macro RemoveFromPath
  !insertmacro ReadPath
  !insertmacro FindInPath
  StrCmp $0 0 done
  ; What follows the folder is moved over it, with the final zero.
  StrLen $1 ";$INSTDIR"
  IntOp $1 $1 * 2
  IntPtrOp $1 $0 + $1
  System::Call 'kernel32::lstrlenW(p r1) i .r2'
  IntOp $2 $2 + 1
  IntOp $2 $2 * 2
  System::Call 'kernel32::RtlMoveMemory(p r0, p r1, p r2)'
  !insertmacro WritePath
done:
  System::Free $Buffer
!macroend
