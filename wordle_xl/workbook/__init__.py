"""The state of a workbook: what its cells hold and mean. Nothing here draws.

names           the defined names and the sizes of lists    tiles         the game on `Play`
area            a rectangle of cells                        entry         text on its way to the tiles
cells           blocks of values, found by name             undo          putting a game aside
settings        the settings, read and written              memory        hints and hidden words
sheet_settings  those that only choose what shows           puzzle        which day's puzzle it is
own_list        a word list kept inside the workbook        history       the table of finished games
past_answers    the words on the sheet Words                review_names  the cells of a review
saved           a workbook read from its file               typed_turns   the offline workbook's lines
"""
