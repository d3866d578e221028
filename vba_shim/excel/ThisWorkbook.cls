Option Explicit

Private Sub Workbook_Open()
    On Error Resume Next
    DescribeFunctions
    ShowLayout
    Me.Saved = True
End Sub

Private Sub Workbook_Activate()
    BindShortcuts
End Sub

Private Sub Workbook_Deactivate()
    ReleaseShortcuts
End Sub

Private Sub Workbook_SheetChange(ByVal Sh As Object, ByVal Target As Range)
    CellChanged Target
End Sub

Private Sub Workbook_SheetSelectionChange(ByVal Sh As Object, ByVal Target As Range)
    CellSelected Target
End Sub

Private Sub Workbook_SheetBeforeDoubleClick(ByVal Sh As Object, ByVal Target As Range, Cancel As Boolean)
    Cancel = CellDoubleClicked(Target)
End Sub
