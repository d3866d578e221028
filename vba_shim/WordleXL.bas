' The buttons and events, the same in Excel and in Calc. Python does all the thinking, and the
' module Host, of which each program has its own, knows how to reach it.
'
' Calc compiles both branches of an #If, and one compile error silently disables every module:
' whatever only one program understands belongs in its Host.
Option Explicit

Private Const BOARDS As Long = 8
Private Const TURNS As Long = 16
Private Const MARK_KINDS As Long = 3
Private Const REBUILD As String = "save this workbook and run: wordle-xl build --from THIS_FILE NEW_FILE"

Private busy As Boolean

Public Sub Solve()
    Press "solve"
End Sub

Public Sub NewGame()
    Press "new_game"
End Sub

Public Sub UndoNewGame()
    Press "undo"
End Sub

Public Sub Autoplay()
    Press "autoplay"
End Sub

Public Sub Review()
    Press "review", "ReviewSummary"
End Sub

Public Sub UpdatePast()
    Press "update_past", "FetchStatus"
End Sub

Public Sub SelfTest()
    Press "self_test"
End Sub

Public Function Named(ByVal title As String) As Object
    Set Named = Application.ThisWorkbook.Names(title).RefersToRange
End Function

Public Sub CellChanged(ByVal target As Object)
    If busy Then Exit Sub
    On Error GoTo ignored
    If Inside(target, Named("Puzzles")) Or Inside(target, Named("Game")) Then
        ShowRowsInUse
    ElseIf Inside(target, Named("QuickEntry")) Then
        If Named("QuickEntry").Text <> "" Then EntryMade LinesOf(target), target.Rows.Count > 1
    End If
ignored:
End Sub

' Solves with this text in QuickEntry. A paste of several lines has spilled over the cells below it.
Public Sub SolveEntry(ByVal entry As String, ByVal spilled As Boolean)
    If busy Or Named("QuickEntry").Text = "" Then Exit Sub  ' a press of Solve came first
    busy = True
    On Error Resume Next
    If spilled Then UndoPaste
    WriteText "QuickEntry", entry
    busy = False
    Solve
End Sub

' True if the double-click meant something, so that the cell should not open for editing.
Public Function CellDoubleClicked(ByVal target As Object) As Boolean
    Dim board As Long, marks As Object, tiles As Variant, area As Object
    On Error GoTo ignored
    If Inside(target, Named("Suggestions")) Then
        CellDoubleClicked = True
        Named("Picked").Value = target.Row - Named("Suggestions").Row + 1
        Press "pick"
        Exit Function
    End If
    For board = 1 To Named("Puzzles").Value
        Set marks = Named("MarkTiles_" & board)
        For Each tiles In Array("MarkTiles_" & board, ViewOf(board))
            Set area = Named(tiles)
            If Inside(target, area) Then
                CellDoubleClicked = True
                Cycle marks, target.Row - area.Row + 1, target.Column - area.Column + 1
            End If
        Next tiles
    Next board
ignored:
End Function

' Has Python carry out the action, then shows the sheet with the result, or with the cure if that fails.
Private Sub Press(ByVal action As String, Optional ByVal result As String = "Status")
    Dim trouble As String, cause As String
    If busy Then Exit Sub
    busy = True
    On Error GoTo failed
    FinishTyping
    RestoreRows
    RestoreFormats
    Named("Status").Value = "Working... If this message stays, run in a terminal: wordle-xl doctor"
    If CallPython(action, cause) Then
        ShowRowsInUse
    Else
        If cause <> "" Then cause = ": " & cause
        trouble = "Python did not answer (" & Named("Interpreter").Value & cause & "). Your entries are safe. " _
            & "In a terminal, run: wordle-xl doctor. If Python has moved, " & REBUILD
    End If
    GoTo finish
failed:
    trouble = "The macro could not use this workbook (" & Err.Description & "). If a sheet is protected, " _
        & "unprotect it. If cells were deleted, undo that, or " & REBUILD
    Resume finish
finish:
    busy = False
    On Error Resume Next
    If trouble <> "" Then
        Named("Status").Value = trouble
        If Err.Number <> 0 Then Application.StatusBar = trouble
        result = "Status"
    End If
    Named(result).Worksheet.Activate
End Sub

' The tiles that show a board's letters in colour.
Private Function ViewOf(ByVal board As Long) As String
    ViewOf = "ViewTiles_" & board
    If Named("Puzzles").Value = 1 Then ViewOf = "LetterTiles"
End Function

Private Sub Cycle(ByVal marks As Object, ByVal turn As Long, ByVal place As Long)
    Dim other As Long
    For other = 1 To marks.Columns.Count
        If marks.Cells(turn, other).Text = "" Then marks.Cells(turn, other).Value = 0
    Next other
    marks.Cells(turn, place).Value = (Val(marks.Cells(turn, place).Text) + 1) Mod MARK_KINDS
End Sub

Private Sub ShowRowsInUse()
    Dim tiles As Object, turn As Long, spare As Boolean
    Set tiles = Named("LetterTiles")
    Named("LastRow").Worksheet.Calculate
    For turn = 1 To tiles.Rows.Count
        spare = tiles.Row + turn - 1 > Named("LastRow").Value
        If tiles.Rows(turn).EntireRow.Hidden <> spare Then tiles.Rows(turn).EntireRow.Hidden = spare
    Next turn
End Sub

' A guess may be deleted with its whole row of the sheet. Only a row put inside the tables makes them grow.
Private Sub RestoreRows()
    Dim turn As Long
    For turn = Named("LetterTiles").Rows.Count + 1 To TURNS
        Application.CutCopyMode = False  ' or Insert would put in the cells that were copied
        Named("LetterTiles").Rows(Named("LetterTiles").Rows.Count).EntireRow.Insert
    Next turn
End Sub

' Pasting replaces a cell's colours and validation; the hidden row TilePattern still has them.
Private Sub RestoreFormats()
    Dim board As Long, patternRow As Long
    patternRow = Named("TilePattern").Row
    RestoreTiles "LetterTiles", patternRow, False
    For board = 1 To BOARDS
        RestoreTiles "MarkTiles_" & board, patternRow, False
        RestoreTiles "ViewTiles_" & board, patternRow, True
    Next board
End Sub

Private Function LinesOf(ByVal area As Object) As String
    Dim y As Long, x As Long, lines As String
    For y = 1 To area.Rows.Count
        For x = 1 To area.Columns.Count
            lines = lines & area.Cells(y, x).Value & " "
        Next x
        lines = RTrim(lines) & vbLf
    Next y
    LinesOf = Left(lines, Len(lines) - 1)
End Function

Private Function Inside(ByVal target As Object, ByVal area As Object) As Boolean
    Inside = target.Worksheet.Name = area.Worksheet.Name _
        And target.Row >= area.Row And target.Row < area.Row + area.Rows.Count _
        And target.Column >= area.Column And target.Column < area.Column + area.Columns.Count
End Function
