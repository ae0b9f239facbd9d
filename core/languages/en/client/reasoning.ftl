### The words around a step's own: its pager, its legend and the way to its lesson.

previous = Previous part
next = Next part
part-of = { $number } of { $total }
spoken-part = Part { $number } of { $total }. { $words }
lesson = Open the lesson
legend = What the drawing means
symbols =
    .house = Where to look
    .cell = A cell that the reasoning uses
    .pattern = A candidate of the pattern
    .on = Taken as true
    .off = Taken as false
    .strong = If one end is false, the other is true
    .weak = If one end is true, the other is false
    .eliminate = A candidate that can go
    .place = The digit to enter
colouring =
    .on = The first colour
    .off = The second colour
    .strong = Exactly one end is true
