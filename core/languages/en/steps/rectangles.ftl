### The unique rectangles that the scale lacks, hidden rectangles and avoidable ones.

rectangle-look = Look for a rectangle with a corner at { $corner }, whose cells could be filled with just { $pair }.
rectangle =
    { $cells } form { a-rectangle }. If they ended up with only { $pair }, the two digits could swap places, and the
    puzzle would have two solutions.
rectangle-three = { $cells } have no other candidates. Suppose { is }.
rectangle-one-extra = The only way out is the extra candidate { $digit }, in { $holders }.
rectangle-confined = In { $lines }, { a-digit } can go only in the corners of the rectangle.
rectangle-diagonal =
    The two { $digit }s must be in opposite corners. So if one of { $sides } were { $digit }, both would be. Then
    { $ends } would both be { $other }, their only other candidate.
rectangle-hidden =
    So if { $opposite } were { $other }, { $sides } would both be { $digit }. Then { $corner } would be { $other }, its only
    other candidate.
rectangle-forbidden = That would leave the rectangle with only those two digits, so remove { $gone }.

avoidable-look = Look for a rectangle with a corner at { $cell } that is partly filled, but has no given.
avoidable = { $filled } were filled in, not given. With { $open }, they form { a-rectangle }.
avoidable-were = { $cell } were { $digit }
avoidable-completed =
    If { $completing }, the rectangle would hold only { $pair }. With no given to fix them, the two digits could swap
    places, and the puzzle would have two solutions.
