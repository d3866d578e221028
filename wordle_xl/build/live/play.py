"""What the live workbook adds to `Play`: buttons, settings and QuickEntry above, the advice below."""

from dataclasses import replace

from openpyxl import Workbook
from openpyxl.chart import BarChart, Reference
from openpyxl.chart.label import DataLabelList
from openpyxl.chart.shapes import GraphicalProperties
from openpyxl.chart.text import RichText
from openpyxl.drawing.line import LineProperties
from openpyxl.drawing.text import CharacterProperties, Paragraph, ParagraphProperties, RichTextProperties
from openpyxl.worksheet.worksheet import Worksheet

from wordle_xl.addin.panel import SUGGESTION_COLUMNS
from wordle_xl.build import styles
from wordle_xl.build.drawing import define, put, select, set_height
from wordle_xl.build.layout import Layout
from wordle_xl.build.live.buttons import draw_button
from wordle_xl.build.play import SETTING_WIDTHS, draw_play
from wordle_xl.build.setting_cells import draw_setting_cell
from wordle_xl.build.setup_sheet import SETUP
from wordle_xl.solver.policy import SETTINGS
from wordle_xl.workbook.area import Area
from wordle_xl.workbook.names import CHART_BARS, SUGGESTION_ROWS
from wordle_xl.workbook.settings import Settings

INSTRUCTIONS = (
    "1. Press Solve (Ctrl+Shift+G) and play the word it gives, or type your own under Guesses. "
    "If the buttons do nothing, enable macros: the sheet Help says how.",
    "2. Copy the game's colours: double-click a tile until it matches, "
    "or type its mark in the grid to the right: 0 grey, 1 yellow, 2 green.",
    "3. Press Solve again. Quicker still: type the word and its marks in Quick entry, "
    "such as crane 01020 (a group of marks per board), and press Enter.",
)
BUTTONS = {
    "Solve": "Solve",
    "NewGame": "New game",
    "UndoNewGame": "Undo",
    "Autoplay": "Autoplay",
    "Review": "Review",
}
# By keyword, with their widths in pixels. The sheet Settings gets all others.
PLAY_SETTINGS = {"variant": 81, "mode": 75, "words": 120, "strategy": 120, "effort": 75, "opener": 135}
SUGGESTION_HEADS = (  # caption, pixels, number format
    ("Guess", 135, "General"),
    ("Bits", 54, "0.00"),
    ("Worst", 54, "#,##0"),
    ("Could win", 75, "[<0.001]0.00%;[<0.1]0.0%;0%"),
    ("Guesses to go", 100, "0.000"),
)
SUGGESTION_HEIGHT = 20
CENTIMETRES_PER_PIXEL = 2.54 / 96


def draw_live_play(book: Workbook, settings: Settings, word_lists: list[str]) -> None:
    words = settings.words
    layout = Layout(words.length)
    sheet = draw_play(
        book, layout, alphabet=words.alphabet, instructions=INSTRUCTIONS, puzzles=settings.boards
    )
    define(sheet, "TilePattern", Area(layout.pattern_row, 1))
    for row in range(layout.letters.top + settings.turns, layout.letters.bottom + 1):
        sheet.row_dimensions[row].hidden = True
    _draw_buttons(sheet, layout)
    _draw_settings(sheet, layout, word_lists)
    _draw_entries(sheet, layout)
    set_height(sheet, layout.words_row - 1, 8)
    table = _draw_suggestions(sheet, layout, layout.free_row)
    _draw_chart(sheet, layout, layout.rest(table.top - 2, layout.span(1, table.right + 1, 20).right + 1))
    put(sheet, layout.rest(table.bottom + 1), None, styles.PARAGRAPH, name="Notes")
    set_height(sheet, table.bottom + 1, 240)


def _draw_buttons(sheet: Worksheet, layout: Layout) -> None:
    _, *areas = layout.spans(layout.title_row, [150, *[100] * len(BUTTONS)])
    for area, (macro, caption) in zip(areas, BUTTONS.items(), strict=True):
        draw_button(sheet, area, caption, macro)


def _draw_settings(sheet: Worksheet, layout: Layout, word_lists: list[str]) -> None:
    word_list = replace(SETTINGS["words"], cell="WordList", choices=word_lists)
    areas = layout.spans(layout.setting_row, [*SETTING_WIDTHS, *PLAY_SETTINGS.values()])
    for area, keyword in zip(areas[len(SETTING_WIDTHS) :], PLAY_SETTINGS, strict=True):
        setting = word_list if keyword == "words" else SETTINGS[keyword]
        put(sheet, area.in_rows(area.top - 1), setting.label, replace(styles.LABEL, align="center"))
        draw_setting_cell(sheet, area, setting)


def _draw_entries(sheet: Worksheet, layout: Layout) -> None:
    row, label = layout.entry_row, replace(styles.NOTE, align="right", indent=1)
    put(sheet, layout.letters.in_rows(row), "Quick entry", label)
    entry, caption = layout.spans(row, [370, 125], layout.status.left)
    put(sheet, entry, None, styles.TEXT_ENTRY, name="QuickEntry")
    select(sheet, entry)  # on a tile, the picklist's arrow would hide the next letter
    put(sheet, caption, "Autoplay's secrets", label)
    put(
        sheet,
        layout.rest(row, caption.right + 1),
        None,
        replace(styles.TEXT_ENTRY, shrink=True),
        name="Secrets",
    )


def _draw_suggestions(sheet: Worksheet, layout: Layout, row: int) -> Area:
    """Draw the table under its title in this row, and return its body."""
    widths = [pixels for _, pixels, _ in SUGGESTION_HEADS]
    widths[0] = max(widths[0], 13 * layout.length + 50)
    heads = layout.spans(row + 1, widths)
    body = Area(row + 2, 2, SUGGESTION_ROWS, heads[-1].right - 1)
    put(sheet, body.in_rows(row), "Suggestions: double-click one to play it", styles.HEADING)
    for head, name, (caption, _, figures) in zip(heads, SUGGESTION_COLUMNS, SUGGESTION_HEADS, strict=True):
        put(sheet, head, caption, styles.COLUMN_HEAD)
        define(sheet, name, Area(body.top, head.left, body.height))
        for line in range(body.top, body.bottom + 1):
            style = replace(styles.FIGURE, number_format=figures, bold=head == heads[0])
            put(sheet, head.in_rows(line), None, replace(style, fill=styles.PAPER if line % 2 else None))
    for line in range(row, body.bottom + 1):
        set_height(sheet, line, SUGGESTION_HEIGHT)
    define(sheet, "Suggestions", body)
    return body


def _draw_chart(sheet: Worksheet, layout: Layout, title: Area) -> None:
    put(sheet, title, None, styles.HEADING, name="SpreadTitle")
    setup, data = sheet.parent[SETUP], Area(1, 7, CHART_BARS, 2)
    define(setup, "Spread", data)
    chart = BarChart(gapWidth=30)
    chart.add_data(Reference(setup, data.right, data.top, data.right, data.bottom))
    chart.set_categories(Reference(setup, data.left, data.top, data.left, data.bottom))
    chart.series[0].graphicalProperties = GraphicalProperties(solidFill=styles.GREEN)
    chart.legend, chart.varyColors, chart.visible_cells_only, chart.roundedCorners = None, False, False, False
    chart.graphical_properties = GraphicalProperties(ln=LineProperties(noFill=True))
    small = [Paragraph(pPr=ParagraphProperties(defRPr=CharacterProperties(sz=800, solidFill=styles.MUTED)))]
    chart.x_axis.txPr = RichText(bodyPr=RichTextProperties(rot=-90 * 60_000), p=small)
    chart.x_axis.delete, chart.x_axis.tickLblSkip = False, 1
    chart.y_axis.delete, chart.y_axis.majorGridlines, chart.y_axis.scaling.min = True, None, 0
    hidden = dict.fromkeys(("showLegendKey", "showCatName", "showSerName", "showPercent"), False)
    chart.series[0].dLbls = DataLabelList(showVal=True, txPr=RichText(p=small), **hidden)
    chart.width = layout.pixels(title) * CENTIMETRES_PER_PIXEL
    chart.height = (SUGGESTION_ROWS + 1) * SUGGESTION_HEIGHT * CENTIMETRES_PER_PIXEL
    sheet.add_chart(chart, title.at(1, 0).ref)
