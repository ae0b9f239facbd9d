### The list of keyboard shortcuts.

title = Keyboard shortcuts
# As they are printed on a keyboard of this language.
names =
    .arrows = Arrows
    .shift = Shift
    .control = Ctrl
    .space = Space
    .delete = Delete
    .escape = Esc
    .menu = Menu
does =
    .move = Move
    .extend = Extend the selection
    .enter = Enter, in the current mode
    .corner = Corner mark; in the palette, the digit to colour
    .note = Note
    .modes = Digits, corner, notes or colour mode
    .palette = The palette; there, the next digit to colour
    .next-mode = Next mode
    .notes = Notes on or off
    .erase = Erase
    .undo = Undo, redo
    .select = Select all, or none
    .menu = The cell's menu
    .hint = Hint and its next part, or back a part
    .another = In a hint, another step, or the one before
    .pause = Pause or resume
    .read = Read out the row, column or box
    .list = This list
    .rules = The rules
    .read-clue = Read out the cage, the sum or the broken rule
footnote = Letters and Space work while the board has the focus. On a Mac, use Cmd for Ctrl, except with digits.
