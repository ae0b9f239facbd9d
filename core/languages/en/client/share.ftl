### The words of the Share dialog.

title = Share this puzzle
link = Link that starts it afresh
fpuzzles = Link for f-puzzles
sudoku-pad = SudokuPad reads that one too. Neither link holds the solution.
open-in-sudoku-pad = Open in SudokuPad
form = As text
forms =
    .line = One line of cells
    .grid = Grid with boxes
    .pencil_marks = Your position, with candidates (for forums)
    .hodoku = Your position, for HoDoKu
    .sdk = SadMan and SudoCue (.sdk)
    .ss = Simple Sudoku (.ss)
    .csv = Spreadsheet (.csv)
    .json = JSON
    .opensudoku = OpenSudoku
    .fpuzzles = Link for f-puzzles and SudokuPad
    .ninefold = JSON, with its rules
cannot-hold = In this form it would be read back with another size or other boxes. Use a link, or JSON with its rules.
qr = Show a QR code
text = The puzzle as text
download = Download
print = Print
worksheet = Make a worksheet of more puzzles
print-title = Sudoku · { $order }
print-footer = Ninefold
