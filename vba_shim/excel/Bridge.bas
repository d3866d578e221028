' How Excel reaches Python: through xlwings' own RunPython.
Option Explicit
Option Private Module

' On a Mac this returns at once, and Python reports in Status when it is done.
Public Function CallPython(ByVal action As String, cause As String) As Boolean
    On Error GoTo failed
    If Not FileExists(Named("Interpreter").Value) Then Exit Function
    CallPython = RunPython("from wordle_xl.addin import excel; excel.press('" & action & "')") <> -1
    Exit Function
failed:
    cause = Err.Description
End Function
