"""The live workbook, whose buttons call Python.

book       puts the sheets together and saves them
play       the controls and the advice on `Play`
sheets     Candidates, Paste and Settings
*_sheet    a larger sheet each
help       the sheet Help
buttons    cells that become buttons
vba        the macros, packed without Excel
"""
