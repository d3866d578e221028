' What the buttons and events need that only Excel understands. The module Bridge reaches Python.
Option Explicit
Option Private Module

Private Const SHORTCUT As String = "^+g"

Public Sub BindShortcut()
    Application.OnKey SHORTCUT, "'" & Replace(ThisWorkbook.Name, "'", "''") & "'!WordleXL.Solve"
End Sub

Public Sub ReleaseShortcut()
    Application.OnKey SHORTCUT
End Sub

Public Sub FinishTyping()
    ' Excel runs no macro while a cell is being typed in.
End Sub

Public Sub EntryMade(ByVal entry As String, ByVal spilled As Boolean)
    If spilled Then SolveEntry entry, True Else Solve
End Sub

Public Sub UndoPaste()
    Application.Undo
End Sub

Public Sub WriteText(ByVal title As String, ByVal entry As String)
    Named(title).Cells(1, 1).Value = "'" & entry
End Sub

' Gives the tiles the format and validation of the pattern row, and its formulas too if asked.
Public Sub RestoreTiles(ByVal title As String, ByVal patternRow As Long, ByVal withFormulas As Boolean)
    Dim tiles As Range, pattern As Range
    Set tiles = Named(title)
    Set pattern = tiles.Rows(1).Offset(patternRow - tiles.Row, 0)
    If withFormulas Then
        If Not Alike(tiles.HasFormula, True) Or Not LooksLike(tiles, pattern) Then pattern.Copy tiles
    ElseIf Not LooksLike(tiles, pattern) Then
        pattern.Copy
        tiles.PasteSpecial xlPasteFormats
        tiles.PasteSpecial xlPasteValidation
        Application.CutCopyMode = False
    End If
End Sub

Private Function LooksLike(ByVal tiles As Range, ByVal pattern As Range) As Boolean
    LooksLike = Alike(tiles.NumberFormat, pattern.NumberFormat) _
        And Alike(tiles.Font.Size, pattern.Font.Size) _
        And Alike(tiles.Font.Bold, pattern.Font.Bold) _
        And Alike(tiles.Locked, pattern.Locked) _
        And Alike(tiles.HorizontalAlignment, pattern.HorizontalAlignment)
End Function

' A range's property is Null when its cells differ.
Private Function Alike(ByVal found As Variant, ByVal wanted As Variant) As Boolean
    If IsNull(wanted) Then
        Alike = True
    ElseIf Not IsNull(found) Then
        Alike = found = wanted
    End If
End Function
