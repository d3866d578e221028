"""The sheets Sample and Finalists: a good guess where no tree is stored.

The sample is the merged list, thinned out evenly if it is long. A letter score picks some finalists, and
each of those is then marked against the whole sample, so that its buckets can be counted.
"""

from dataclasses import dataclass

from openpyxl import Workbook

from wordle_xl.build.offline.sieve import Facts, Sieve, added_up, sieve_row
from wordle_xl.build.offline.spelling import places_and_copies
from wordle_xl.build.offline.workings import Columns, Workings, let
from wordle_xl.workbook.names import MAX_BOARDS

SAMPLE = 100
CANDIDATES = 12  # finalists that could win
PROBES = 8  # finalists from among all common words
FINALISTS = CANDIDATES + PROBES
ROWS = 100_000  # more than the sieve has, so that a score can carry its row in its last digits


@dataclass(frozen=True)
class Sample:
    sheet: Workings
    board: Columns  # 0 in a row that is not used
    row: Columns  # of the sieve
    share: Columns  # the word's chance on its board
    features: Columns


def draw_choice(book: Workbook, boards: Workings, facts: Facts, sieve: Sieve) -> None:
    """Defines Chosen, which is worked out only if ChoiceNeeded is 1."""
    sample = _draw_sample(book, boards, sieve.features.area.width)
    _draw_letter_scores(facts, sieve, sample)
    sheet = Workings(book, "Finalists", FINALISTS)
    rank, row = sheet.numbered("Finalist"), sheet.add("Row")
    candidate = f"LARGE(SampleScores,MIN({rank},SampleSize))"
    probe = f"LARGE(ProbeScores,MIN({rank}-{CANDIDATES},ROWS(CommonWords)))"
    score = f"IF(AND(ProbesAllowed=1,{rank}>{CANDIDATES}),{probe},{candidate})"
    row.fill(f"IF(SampleSize=0,1,{ROWS}-MOD({score},{ROWS}))")
    sheet.add("Word").fill(f"INDEX(ListWords,{row})")
    found = sheet.add("Feature", sample.features.area.width)
    found.fill(f"INDEX(ListFeatures,{row},{found.number})")

    _draw_buckets(sample, found).named("BucketCosts")
    wins = f"SUMIF(SampleRows,{row},SampleShares)"
    cost = sheet.add("Cost").fill(f"ROUND(SUMPRODUCT(SampleShares,INDEX(BucketCosts,0,{rank}))-{wins},9)")
    let(book, "Chosen", f"INDEX(ListWords,INDEX({row.whole},MATCH(MIN({cost.whole}),{cost.whole},0)))")


def _draw_sample(book: Workbook, boards: Workings, width: int) -> Sample:
    before = boards.add("Words before").named("WordsBefore")
    before.formulas(["0", *(f"{before.rows(n - 1, 1)}+INDEX(BoardCounts,{n})" for n in range(1, MAX_BOARDS))])
    let(book, "MergedCount", "SUM(BoardCounts)")
    let(book, "SampleSize", f"ChoiceNeeded*MIN({SAMPLE},MergedCount)")

    sheet = Workings(book, "Sample", SAMPLE)
    nth = sheet.numbered("Nth")
    skipped = sheet.add("Words before").fill(f"INT(({nth}-1)*MergedCount/MAX(1,SampleSize))")
    board = sheet.add("Board").named("SampleBoards")
    board.fill(f"IF({nth}>SampleSize,0,MATCH({skipped}+0.5,WordsBefore,1))")

    def if_used(formula: str) -> str:
        return f"IF({board}=0,0,{formula})"

    on_board = sheet.add("Nth on board").fill(if_used(f"{skipped}+1-INDEX(WordsBefore,{board})"))
    row = sheet.add("Row").named("SampleRows").fill(if_used(sieve_row(board, on_board)))
    weight = sheet.add("Weight").fill(if_used(f"INDEX(ListWeights,{row})"))
    share = sheet.add("Share").named("SampleShares")
    share.fill(if_used(f"{weight}/SUMIF({board.down},{board},{weight.down})"))
    found = sheet.add("Feature", width).named("SampleFeatures")
    found.fill(if_used(f"INDEX(ListFeatures,{row},{found.number})"))
    boards.add("Sampled").named("Sampled").formulas(
        f"COUNTIF(SampleBoards,{n + 1})" for n in range(MAX_BOARDS)
    )
    return Sample(sheet, board, row, share, found)


def _draw_letter_scores(facts: Facts, sieve: Sieve, sample: Sample) -> None:
    """A feature is worth most if half the sample has it, not counting boards where that is known already."""
    known = "-".join(f"({sign}<0)*INDEX(Sampled,{number})" for number, sign in enumerate(facts.signs, 1))
    news = facts.sheet.add("In sample")
    news.fill(f"IF(SampleSize=0,0,COUNTIF(SampleFeatures,{facts.feature})-{known})")
    factor = f"IF({facts.feature}>{facts.sheet.height // 2},2,1)"  # a copy counts for twice a place
    facts.sheet.add("Worth").named("Worths").fill(f"{news}*(SampleSize-{news})*{factor}")

    def score(found: Columns, row: Columns) -> str:
        return f"({added_up('Worths', found)}+1)*{ROWS}-{row}"

    sample.sheet.add("Letter score").named("SampleScores").fill(
        f"IF({sample.board}=0,0,{score(sample.features, sample.row)})"
    )
    sieve.sheet.add("Letter score").rows(0, sieve.common_rows).named("ProbeScores").fill(
        f"IF(ProbesAllowed*{sieve.weight}=0,0,{score(sieve.features, sieve.row)})"
    )


def _draw_buckets(sample: Sample, finalists: Columns) -> Columns:
    """For each word of the sample and each finalist, about how many more guesses that word would take."""
    buckets = sample.sheet.add("Bucket", FINALISTS)
    for index, bucket in enumerate(buckets):
        bucket.fill(f"IF({sample.board}=0,0,{_bucket(sample, finalists.rows(index, 1))})")
    sizes = sample.sheet.add("Bucket size", FINALISTS)
    sizes.fill(f"IF({sample.board}=0,1,COUNTIF({buckets.down},{buckets}))")
    # 2-1/n guesses find one of n words at best; large buckets take longer.
    return sample.sheet.add("Cost", FINALISTS).fill(f"2-1/{sizes}+LN({sizes})/5")


def _bucket(sample: Sample, finalist: Columns) -> str:
    """A number for the word's board and marks: a binary digit for each feature of the finalist."""
    own_places, own_copies = places_and_copies(sample.features)
    places, copies = places_and_copies(finalist)
    digits = [
        *(f"({own}={place.whole})" for own, place in zip(own_places, places, strict=True)),
        *(f"COUNTIF({own_copies.across},{copy.whole})" for copy in copies),
        str(sample.board),
    ]
    return "+".join(f"{digit}*{2**power}" for power, digit in enumerate(digits))
