"""How large a sheet may be."""

MEGABYTE = 1024 * 1024

FILE_MEGABYTES = 64
ROWS = 1_048_576  # as in Excel
COLUMNS = 16_384  # as in Excel
CELLS = 10_000_000
HEADER_WITHIN_ROWS = 50
CELL_CHARACTERS = 200  # in the columns that are read; no name, date or figure comes near it

UNPACKED_MEGABYTES = 128
WORKBOOK_MEMORY_MEGABYTES = 1024
WORKBOOK_SECONDS = 30
