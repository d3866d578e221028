"""Draws workbooks and saves them.

builder   `build_workbook`, the one way in        live/     the workbook whose buttons call Python
drawing   small tools for an openpyxl sheet       offline/  the workbook that solves with formulas
styles    the palette and the kinds of cell       hosts/    what Excel and Calc each need
pages     the frame of a plain sheet              report    a benchmark as a workbook
saving    from openpyxl to a strict, stable file
"""
