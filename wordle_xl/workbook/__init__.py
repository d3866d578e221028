"""The state of a workbook: what its cells hold and mean. Nothing here draws.

names     the defined names and the sizes of lists    tiles     the game on `Play`
area      a rectangle of cells                        entry     text on its way to the tiles
cells     blocks of values, found by name             undo      putting a game aside
settings  the settings, read and written              own_list  a word list kept inside the workbook
saved     a workbook read from its file               file_formats  .xlsx and .ods
typed_turns  the offline workbook's lines, such as `crane 01020`, as tiles and from tiles
"""
