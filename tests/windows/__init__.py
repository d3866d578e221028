"""Tests that `run` starts under Wine, on the copy that install.py has installed there.

com_excel    a stand-in for Excel: its window and COM objects, over the cells of a workbook file
xlwings_vba  what xlwings' macros do to reach Python, with xlwings' real DLL
programs     stand-ins for EXCEL.EXE, tasklist and taskkill
"""
