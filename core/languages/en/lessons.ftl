### The course. A lesson has a title, a summary of one line, an idea, and a tip on how to spot it.
### A blank line separates the paragraphs of an idea. A lesson uses only the terms of those before it.

chapter-basics = First steps
chapter-intersections = Where boxes meet lines
chapter-sets = Pairs and triples
chapter-patterns = Classic patterns
chapter-advanced = Larger patterns
chapter-chains = Chains and beyond
chapter-variants = Other kinds of Sudoku

## First steps

lesson-how-to-play-title = How to play
lesson-how-to-play-summary = One rule, and your first digit.
lesson-how-to-play-idea =
    Fill every empty cell with a digit from 1 to 9, so that each row, each column and each 3×3 box has every digit
    exactly once. Rows, columns and boxes are all called houses. There is no arithmetic, and a puzzle has only one
    solution, so you never have to guess.

    The bold digits are given. To enter one of your own, select an empty cell, then press a digit on the pad or the
    keyboard. The same digit again removes it, and Undo takes back any move.

    If you are stuck, Hint says where to look, and explains the step if you ask. It counts rows from the top and
    columns from the left, so r4c2 is the cell in row 4 and column 2. It numbers the boxes as you would read them.
lesson-how-to-play-tip = Begin where the board is fullest. Enter a digit only when you can say why it must go there.

lesson-full-house-title = Full house
lesson-full-house-summary = A row, column or box has one empty cell.
lesson-full-house-idea =
    Every house needs each digit from 1 to 9. When eight of its cells are filled, one digit is missing and one cell is
    empty, so that digit goes there.
lesson-full-house-tip =
    Count from 1 to 9 until you reach the digit that is not there. After each digit that you enter, look at its row, its
    column and its box: one of them may now have a single gap.

lesson-hidden-single-title = Hidden single
lesson-hidden-single-summary = A digit has only one place left in a house.
lesson-hidden-single-idea =
    Two cells see each other when they share a row, a column or a box. A digit can never go in a cell that sees the same
    digit.

    Choose a house and a digit that it lacks. Rule out each of its empty cells that sees that digit. If only one cell is
    left, the digit goes there, even if other digits seem to fit that cell too.
lesson-hidden-single-tip =
    Take a digit that is on the board many times. Follow the row and the column of each one into the boxes that lack it.
    When the boxes give no more, try the fullest rows and columns.

lesson-naked-single-title = Naked single
lesson-naked-single-summary = A cell has only one digit left.
lesson-naked-single-idea =
    A hidden single asks where a digit can go. A naked single asks what a cell can hold.

    Look along an empty cell's row, down its column and around its box. If it sees eight different digits, the ninth is
    the only one that it can take.
lesson-naked-single-tip =
    Try the cells where a well-filled row crosses a well-filled column. List what the fuller house lacks, and check just
    those digits against the cell's other two houses.

lesson-notes-title = Notes and candidates
lesson-notes-summary = Write down what each cell can still be.
lesson-notes-idea =
    A cell's candidates are the digits that it could still hold. At first, those are all the digits that it does not
    see. Notes, or pencil marks, are the small digits with which you keep track of them.

    Switch Notes on, and the pad writes notes. Among the tools, Fill notes writes every candidate for you, and
    Candidates shows them and keeps them up to date.

    With every candidate shown, a naked single is a cell with just one, and a hidden single is a candidate that appears
    once in a house. Most techniques from here on only remove candidates, until a single appears.
lesson-notes-tip =
    Find the singles first, so that there is less to write. Then note the digits that have only two places in a box, and
    fill in the rest when that is no longer enough.

## Where boxes meet lines

lesson-pointing-title = Pointing
lesson-pointing-summary = A box keeps a digit to one row or column.
lesson-pointing-idea =
    A line is a row or a column. Sometimes all of a box's places for a digit lie in one line. Whichever of them holds
    the digit, that line gets it inside the box, so you can remove it from the rest of the line.

    When this leaves a hidden single at once, a hint calls it direct pointing, and you need no notes. In other kinds of
    Sudoku the same idea is called common peers: a cell that sees all of a house's places for a digit cannot hold it.
lesson-pointing-tip =
    While you look for hidden singles in a box, notice when a digit is left with two or three places in a line. They
    rule out the rest of that line just as a placed digit would.

lesson-claiming-title = Claiming
lesson-claiming-summary = A row or column keeps a digit to one box.
lesson-claiming-idea =
    This is pointing the other way round. Sometimes all of a line's places for a digit lie in one box. The line must
    have that digit, so the box gets it on that line, and you can remove it from the box's other cells.

    When this leaves a hidden single at once, a hint calls it direct claiming.
lesson-claiming-tip =
    Follow one digit along each row, then down each column. Stop where its candidates all fall in one box, and see
    whether that box has any others.

## Pairs and triples

lesson-naked-pair-title = Naked pair
lesson-naked-pair-summary = Two cells of a house share the same two candidates.
lesson-naked-pair-idea =
    Two cells of a house have the same two candidates and no others. One cell will take one digit and the other cell the
    other, though you cannot yet tell which way round.

    Both digits are then used up, so you can remove them from every other cell of that house. If the two cells share a
    box as well as a line, this holds for both houses.
lesson-naked-pair-tip = Whenever a cell has just two candidates, look for its twin in its row, its column and its box.

lesson-hidden-pair-title = Hidden pair
lesson-hidden-pair-summary = Two digits have the same two places in a house.
lesson-hidden-pair-idea =
    Two digits can go only in the same two cells of a house. The house needs both, so they fill those cells between
    them. That leaves no room for anything else: remove every other candidate from the two cells.

    When this leaves another digit one place in the house, a hint calls it a direct hidden pair.
lesson-hidden-pair-tip =
    In one house, find the digits that have exactly two places, and compare those places. Two digits that both stand in
    the same row and column outside a box often leave a hidden pair inside it.

lesson-naked-triple-title = Naked triple
lesson-naked-triple-summary = Three cells of a house have only three candidates between them.
lesson-naked-triple-idea =
    Three cells of a house have only three different candidates between them. They need three different digits, so they
    use up all three, and you can remove those from the rest of the house.

    No cell has to have all three. Cells with 1 and 2, with 2 and 3, and with 1 and 3 make a triple too.
lesson-naked-triple-tip =
    Look only at cells with two or three candidates. Take two that have three digits between them, and search their
    house for a third cell that adds no new digit.

lesson-hidden-triple-title = Hidden triple
lesson-hidden-triple-summary = Three digits have only three places between them in a house.
lesson-hidden-triple-idea =
    Three digits can go only in the same three cells of a house. They fill those cells between them, so you can remove
    every other candidate from the three. A digit does not have to be a candidate in all three cells.

    When this leaves another digit one place in the house, a hint calls it a direct hidden triple.
lesson-hidden-triple-tip =
    Choose a house with many empty cells, and list the digits that have two or three places there. Look for three whose
    places cover only three cells.

## Classic patterns

lesson-x-wing-title = X-wing
lesson-x-wing-summary = Two rows keep a digit to the same two columns.
lesson-x-wing-idea =
    A digit has just two places in each of two rows, and those places are in the same two columns. The four cells are
    the corners of a rectangle.

    Each row needs the digit, and they cannot both have it in one column. So it takes two opposite corners, one in each
    column, and you can remove it from all other cells of those columns. The same works with rows and columns swapped.
lesson-x-wing-tip =
    Light the candidates of one digit. Find the rows where it has exactly two places, and see whether two of them line
    up. Then try the columns.

lesson-skyscraper-title = Skyscraper
lesson-skyscraper-summary = Like an X-wing, but one corner is out of line.
lesson-skyscraper-idea =
    When a digit has only two places in a house, they form a strong link: if one is not the digit, the other must be.

    A skyscraper is two strong links on one digit, in two columns or in two rows. One end of each, its foot, lies in
    the same crossing line. The other two ends are the tops.

    If one top is not the digit, its foot is. Then the other foot is not, so the other top is. At least one top has the
    digit, so remove it from every cell that sees both tops.
lesson-skyscraper-tip =
    Search as for an X-wing, and keep the near misses: two lines whose places match at one end only. The candidates to
    remove are in the boxes of the two tops.

lesson-two-string-kite-title = Two-string kite
lesson-two-string-kite-summary = Strong links in a row and a column meet in a box.
lesson-two-string-kite-idea =
    A digit has a strong link in a row and another in a column: the two strings. One end of each lies in the same box,
    in two different cells. The box can hold the digit only once, so at least one of the far ends has it. Remove the
    digit from the cell that sees both far ends.

    Any two strong links on a digit work like this if an end of one sees an end of the other. When they are neither a
    skyscraper nor a kite, they are called a turbot fish. In a grouped one, an end is two or three cells that share a
    box and a line.
lesson-two-string-kite-tip =
    Light one digit, and find a row and a column that each have two places for it. If they have ends in one box, look
    where the row of one far end crosses the column of the other.

lesson-xy-wing-title = XY-wing
lesson-xy-wing-summary = Either way that one cell goes, it forces the same digit nearby.
lesson-xy-wing-idea =
    Three cells have two candidates each. The middle one, the pivot, is X or Y, where the letters stand for any digits.
    It sees the other two, the pincers: one is X or Z, and the other Y or Z.

    If the pivot is X, the first pincer is Z. If it is Y, the second is Z. At least one pincer is Z either way, so
    remove Z from every cell that sees both pincers.
lesson-xy-wing-tip =
    Light the cells with two candidates. Try each as the pivot: among the cells that it sees, you want two that each
    share a different digit with it, and have the same third digit.

lesson-unique-rectangle-title = Unique rectangle
lesson-unique-rectangle-summary = Avoid four cells that could swap two digits.
lesson-unique-rectangle-idea =
    Take four empty cells in two rows, two columns and just two boxes. If they ended up holding only two digits, you
    could swap those digits and have a second solution. A puzzle has only one, so some corner must hold another digit.

    In type 1, three corners have only the same two candidates, so the fourth can be neither. In types 2 and 5, the
    corners have just one extra digit between them, which goes from any cell that sees all its places there. In type 3,
    the extra digits of two corners act as one cell of a naked pair or triple. In types 4 and 6, strong links on one of
    the two digits show which candidates would force the swap.

    A unique loop is the same idea on six cells or more. Neither is safe in a kind of Sudoku with more rules, which could
    forbid the swap.
lesson-unique-rectangle-tip =
    Start from a naked pair in one line. Look along the two crossing lines for two more cells that have both its digits,
    and check that the four lie in only two boxes.

lesson-bivalue-universal-grave-title = Bivalue universal grave
lesson-bivalue-universal-grave-summary = Every empty cell has two candidates, except one.
lesson-bivalue-universal-grave-idea =
    A bivalue cell is one with two candidates. Imagine that every empty cell is bivalue, and that each candidate appears
    exactly twice in each of its houses. Such a board, the grave or BUG, never has exactly one solution, so your puzzle
    cannot come to it.

    If a single cell with three candidates is all that keeps the board from the grave, that cell must hold its extra
    digit: the one that appears three times in its houses. If several cells have extra digits, at least one of those is
    true, and you can remove what all of them would rule out.
lesson-bivalue-universal-grave-tip =
    Late in a puzzle, light the cells with two candidates. If only one empty cell stays unlit, count each of its
    candidates along its row.

lesson-remote-pair-title = Remote pair
lesson-remote-pair-summary = The same two digits take turns along a path of cells.
lesson-remote-pair-idea =
    Several cells have the same two candidates and no others, and each sees the next. If the first holds one digit, the
    second holds the other, the third holds the first again, and so on.

    On a path of four cells, or any larger even number, the two ends hold different digits. They act as a naked pair at
    a distance: remove both digits from every cell that sees both ends.
lesson-remote-pair-tip =
    When the same pair appears four times or more, walk from one to the next and count odd, even, odd, even. Look for a
    cell that sees an odd one and an even one.

lesson-w-wing-title = W-wing
lesson-w-wing-summary = Two cells with the same pair are joined by a strong link.
lesson-w-wing-idea =
    Two cells that do not see each other both have just the candidates X and Y. Elsewhere, X has a strong link. One of
    its ends sees the first cell, and the other end sees the second.

    Suppose that the first cell is not Y, so it is X. Then the end that it sees is not X, and the other end must be. That
    takes X from the second cell, which leaves Y. So at least one of the two cells is Y, and you can remove Y from every
    cell that sees both.
lesson-w-wing-tip =
    Find two cells with the same pair, and check that a cell which sees both has one of their digits. Then light the
    other digit, and look for a strong link whose ends see one cell each.

lesson-xyz-wing-title = XYZ-wing
lesson-xyz-wing-summary = An XY-wing whose pivot has the third digit too.
lesson-xyz-wing-idea =
    The pivot has three candidates: X, Y and Z. It sees one pincer that is X or Z, and another that is Y or Z.

    If the pivot is X or Y, one of the pincers is Z. Otherwise the pivot is Z itself. So one of the three cells is Z,
    and you can remove Z from every cell that sees all three.
lesson-xyz-wing-tip =
    Start from a cell with three candidates. You want one pincer in its box, and the other outside the box in its row or
    column. Only the two other cells in both that box and that line can lose Z.

## Larger patterns

lesson-swordfish-title = Swordfish
lesson-swordfish-summary = Three rows keep a digit to the same three columns.
lesson-swordfish-idea =
    In three rows, all the places for a digit lie in the same three columns. Each row needs the digit in a different
    column, so together they supply all three columns. Remove the digit from the other cells of those columns.

    A row may have two of the three places or all of them, and rows and columns can swap roles. Patterns like this are
    called fish: an X-wing has two lines, a swordfish three and a jellyfish four.
lesson-swordfish-tip =
    Light one digit, and list the columns for each row where it has two or three places. Look for three rows that name
    only three columns, as you would for a naked triple.

lesson-naked-quad-title = Naked and hidden quads
lesson-naked-quad-summary = Four cells and four digits belong to each other.
lesson-naked-quad-idea =
    In a naked quad, four cells of a house have only four candidates between them. They use up those digits, so you can
    remove them from the rest of the house.

    In a hidden quad, four digits have only four places between them in a house. They fill those cells, so you can
    remove every other candidate from the four.
lesson-naked-quad-tip =
    Try only houses with eight or nine empty cells. With fewer, the remaining cells form a single, a pair or a triple
    that removes the same candidates.

lesson-finned-x-wing-title = Finned fish
lesson-finned-x-wing-summary = A fish with extra candidates in one box.
lesson-finned-x-wing-idea =
    A finned X-wing would be an X-wing, but one of its two lines has an extra place or two for the digit, in the box of
    one corner. Those places are the fin.

    Either the fin holds the digit, or it does not and the X-wing holds. So a candidate can go if both cases remove it:
    the X-wing would, and it sees the whole fin.

    This works even when the corner beside the fin lacks the candidate, which is called sashimi. A finned swordfish and
    a finned jellyfish are the same with three lines and with four.
lesson-finned-x-wing-tip =
    When a stray candidate spoils a fish, see whether it shares a box with a corner. Everything that you can remove is in
    that box.

lesson-empty-rectangle-title = Empty rectangle
lesson-empty-rectangle-summary = A box turns a strong link round a corner.
lesson-empty-rectangle-idea =
    All of a box's places for a digit lie in one row and one column, like a cross, an L or a T. The four cells off those
    lines are the empty rectangle. The box must have the digit in that row or in that column.

    Now take a strong link outside the box, with its near end on one of those two lines. If its far end is not the digit,
    the near end is, and the box must have the digit on the other line. So remove the digit from the cell of that other
    line that sees the far end, outside the box.
lesson-empty-rectangle-tip =
    Light one digit, and find a box whose candidates fit on one row and one column. Follow each of those lines out of
    the box until it meets the end of a strong link.

lesson-simple-colouring-title = Simple colouring
lesson-simple-colouring-summary = Colour one digit's strong links in two colours.
lesson-simple-colouring-idea =
    Choose a digit, and give the two ends of one of its strong links different colours. Carry on along every strong link
    that touches a coloured cell, always changing colour. Now all the cells of one colour hold the digit, and none of
    the other colour do.

    A cell that sees both colours cannot hold the digit. And if two cells of one colour see each other, that colour is
    the false one: remove the digit from all its cells.
lesson-simple-colouring-tip =
    Choose a digit that has exactly two places in many houses, and use the game's colours. Cross only strong links: a
    house with three places passes no colour on.

lesson-hidden-rectangle-title = Hidden rectangle
lesson-hidden-rectangle-summary = A unique rectangle under many other candidates.
lesson-hidden-rectangle-idea =
    Four cells in two rows, two columns and two boxes all have the candidates X and Y, and one corner has no others.
    Look at the opposite corner. Suppose that its row and its column have no place for X outside the rectangle.

    If that corner were Y, both corners next to it would be X, and the first would be Y. Those four digits could be
    swapped for a second solution, so remove Y from that opposite corner. This holds even if a corner next to it has lost
    its Y already.

    An avoidable rectangle has corners that you have already filled. As long as none is a given, they could still be
    swapped, so the others must not complete the pattern.
lesson-hidden-rectangle-tip =
    Start from a cell with two candidates, and find a rectangle that has both in every corner. From the opposite corner,
    look for two strong links on the same digit.

## Chains and beyond

lesson-x-chain-title = X-chain
lesson-x-chain-summary = Follow one digit through strong and weak links in turn.
lesson-x-chain-idea =
    A strong link says: if this candidate is false, that one is true. A weak link says: if this one is true, that one is
    false. Any two places for a digit that see each other have a weak link.

    An X-chain follows one digit through strong and weak links in turn, with a strong link at each end. If its first
    cell is not the digit, its last cell is. So remove the digit from every cell that sees both ends. A skyscraper is an
    X-chain of three links.

    If the ends see each other, the chain closes into an X-cycle. Then every weak link has the digit at one of its ends,
    and any other cell that sees both loses it.
lesson-x-chain-tip =
    Light one digit and find all its strong links first. Then join those whose ends see each other. A strong link can
    serve as a weak one, but never the other way round.

lesson-xy-chain-title = XY-chain
lesson-xy-chain-summary = Cells with two candidates fall like dominoes.
lesson-xy-chain-idea =
    A cell with two candidates has a strong link inside it: if it is not one, it is the other. An XY-chain is a path of
    such cells, where each sees the next and shares a digit with it.

    Suppose that the first cell is not Z. It takes its other digit, which forces the next cell, and so on. If that makes
    the last cell Z, one end or the other is Z. Remove Z from every cell that sees both ends.

    If the ends see each other, the chain closes into an XY-cycle. Then the digit that joins each two neighbours is in
    one of them, and any other cell that sees both loses it.
lesson-xy-chain-tip =
    Light the cells with two candidates. Start in one, and follow what it forces until you arrive at the digit that you
    began by leaving out.

lesson-wxyz-wing-title = WXYZ-wing
lesson-wxyz-wing-summary = A wing of four cells and four digits.
lesson-wxyz-wing-idea =
    Three cells of a house have four candidates between them. If they lost any one of those digits, they would be a
    naked triple, and would need all the other three.

    A fourth cell has just two of the digits, X and Z, and sees every X in the three cells. Either it is Z, or it is X
    and the three cells need Z. Remove Z from every cell that sees all the places for Z in the four.

    A VWXYZ-wing is the same with five cells and five digits, and a UVWXYZ-wing with six.
lesson-wxyz-wing-tip =
    When three cells miss being a naked triple by one digit, look around them for a cell with only two candidates, both
    of them among those four digits.

lesson-sue-de-coq-title = Sue de Coq
lesson-sue-de-coq-summary = A box and a line share out the digits where they cross.
lesson-sue-de-coq-idea =
    Where a box crosses a line, take two or three cells that have at least two more candidates than there are cells. Add
    one or more cells from the rest of the line, and one or more from the rest of the box. The line's cells must have no
    digit in common with the box's.

    If that makes as many cells as digits, every digit is used, since none can appear twice among them. Remove the
    digits of the line's cells from the rest of the line, and those of the box's cells from the rest of the box. A digit
    that only the crossing has can go from both.
lesson-sue-de-coq-tip =
    Find a cell with two candidates in a line, and one with two others in a box that the line crosses. See whether the
    crossing is made mostly of those four digits. If it has one digit too many, add a cell that has it.

lesson-als-xz-title = Almost locked sets
lesson-als-xz-summary = Groups of cells with one digit too many work together.
lesson-als-xz-idea =
    An almost locked set, or ALS, is some cells of one house with one more candidate than there are cells. If it loses
    one digit, it needs all the others. A cell with two candidates is the smallest one.

    In ALS-XZ, two such sets both have X and Z, and every X in one sees every X in the other. At most one set can hold
    X, so at least one needs Z. Remove Z from every cell that sees all the places for Z in both.

    An ALS-XY-wing is an XY-wing with a set in place of each cell. Aligned pair exclusion and aligned triple exclusion
    come at it from the other side: list the ways to fill two or three cells, drop each way that would leave another
    cell empty, and remove any candidate that no way uses.
lesson-als-xz-tip =
    Start with small sets in two houses that cross. Find X first: its places in both sets must all lie in one house.
    Then try each other digit that they share as Z.

lesson-alternating-chain-title = Alternating chains
lesson-alternating-chain-summary = Mix every kind of link in one chain.
lesson-alternating-chain-idea =
    An alternating inference chain, or AIC, uses strong and weak links in turn, and may change digit on the way. A strong
    link is a digit's only two places in a house, or a cell's only two candidates. A weak link is any two candidates
    that cannot both be true: one digit in cells that see each other, or two digits in one cell.

    With a strong link at each end, at least one end is true. Remove any candidate that has a weak link to both ends.

    If the ends have a weak link to each other, the chain is a continuous loop. Then every weak link in it has one true
    end, and each can remove candidates in the same way.
lesson-alternating-chain-tip =
    Suppose that a candidate with a strong link is false, and follow it: false, true, false, true. At each true one, ask
    whether it and your starting candidate rule out anything in common.

lesson-cell-forcing-chain-title = Forcing chains
lesson-cell-forcing-chain-summary = Try every case, and keep what they all agree on.
lesson-cell-forcing-chain-idea =
    One of a cell's candidates must be true. Suppose each in turn, and follow what it forces. Whatever follows in every
    case is certain: that is a cell forcing chain. A house forcing chain does the same with a digit's places in a house.

    A supposition can also defeat itself. Nishio supposes one candidate and follows only that digit, until some house has
    no place for it. A dynamic forcing chain follows all digits, and builds on everything that it has found on the way.

    A few puzzles resist even these. A hint then finds a digit by search, which is trial and error, and says so.
lesson-cell-forcing-chain-tip =
    Keep this for last. Choose a cell with few candidates, each of which forces something at once, and give each case a
    colour of its own.

## Other kinds of Sudoku

lesson-killer-title = Killer
lesson-killer-summary = Dashed cages add up to their sums.
lesson-killer-idea =
    The usual rules hold, and the board is cut into dashed cages. A cage's digits add up to the small number in its
    corner, and no digit repeats in a cage.

    A very low or very high sum has few combinations. Two cells that make 3 are 1 and 2, and two that make 17 are 8 and
    9. Three cells that make 7 are 1, 2 and 4. A cage's last cell is found by subtracting.

    A digit that is in every combination of a cage is a required digit, and must find a place in it. And a candidate goes
    if the other cells' candidates cannot make up the exact sum with it.

    Each house of a 9×9 board adds up to 45. If whole cages cover all of a house but one cell, that cell makes up the
    difference. If they cover the house and one cell more, that cell is the excess. These are called innies and outies.
lesson-killer-tip =
    Begin with the smallest cages and the most extreme sums. Select a cage, and the game lists its combinations.

lesson-jigsaw-title = Jigsaw
lesson-jigsaw-summary = Irregular regions take the place of boxes.
lesson-jigsaw-idea =
    Each row, each column and each region inside thick walls has every digit once. There are no boxes. Regions are
    houses, so singles, pointing and pairs work in them as usual.

    Compare a few neighbouring rows, or columns, with the same number of regions that almost cover them. Both hold the
    same digits. So the cells of the regions that stick out hold the same digits as the cells of the rows that are left
    uncovered. These are called leftovers.
lesson-jigsaw-tip =
    Look for a region that lies mostly along one line. A digit elsewhere in that line rules out most of the region at
    once.

lesson-diagonal-title = Diagonal
lesson-diagonal-summary = Both long diagonals have every digit once.
lesson-diagonal-idea =
    The usual rules hold, and each of the two marked diagonals also has every digit once.

    A diagonal is one more house. A digit on it rules out the rest of it, and a digit with one place left on it is a
    hidden single. On a 9×9 board the centre cell lies on both diagonals, so it sees more cells than any other.
lesson-diagonal-tip =
    Begin with the centre box and the corner boxes. If a box's places for a digit all lie on a diagonal, they point
    along it.

lesson-windoku-title = Windoku
lesson-windoku-summary = Four shaded windows are extra boxes.
lesson-windoku-idea =
    The usual rules hold, and each of the four shaded 3×3 windows also has every digit once.

    A window is one more house, which a hint calls an extra region, and it overlaps four boxes. Look for hidden singles
    in it as you would in a box. A digit in a window also rules out the window's cells in the other three boxes.
lesson-windoku-tip =
    For each digit, scan the four windows after the nine boxes. A cell in a window sees more than others do, so check it
    for a naked single too.

lesson-anti-knight-title = Anti-knight
lesson-anti-knight-summary = Equal digits are never a knight's move apart.
lesson-anti-knight-idea =
    The usual rules hold, and two cells that are a chess knight's move apart cannot have the same digit. A knight moves
    two cells along a row or a column, then one to the side.

    So a cell sees up to eight cells by a knight's move, and nothing is drawn to remind you. When a digit has two or
    three places left in a house, check whether a knight's move from the same digit rules any of them out.
lesson-anti-knight-tip =
    A digit on the edge of its box reaches into the box next door. After you enter one, go round all its knight's moves.

lesson-odd-even-title = Odd and even
lesson-odd-even-summary = Circles are odd, and squares are even.
lesson-odd-even-idea =
    The usual rules hold. A grey circle marks a cell that has an odd digit, and a grey square one that has an even digit.
    A cell with no mark can have either.

    When you look for an odd digit's place, skip the squares, and for an even digit skip the circles. A square can only
    be 2, 4, 6 or 8, so one that sees three of those is a naked single.
lesson-odd-even-tip =
    Begin with the squares, since there are fewer even digits. Once a house's four even digits are placed or kept for
    its squares, all its other cells are odd.

lesson-thermo-title = Thermo
lesson-thermo-summary = Digits rise from the bulb of each thermometer.
lesson-thermo-idea =
    The usual rules hold. Along a thermometer, each digit is greater than the one before it, starting from the round
    bulb. They may rise by more than one.

    Count up from the bulb for the least that each cell can be, and down from the tip for the most. On a thermometer of
    seven cells, the bulb is at most 3 and the tip at least 7. A digit on the way narrows both sides: between a 4 and a
    6, there can only be a 5.
lesson-thermo-tip =
    Begin with the longest thermometers. Ask where a house's 1 and 9 can go: on a thermometer, a 1 fits only the bulb,
    and a 9 only the tip.

lesson-arrow-title = Arrow
lesson-arrow-summary = The digits along an arrow add up to its circle.
lesson-arrow-idea =
    The usual rules hold. The digits along an arrow add up to the digit in its circle. They may repeat, if their cells do
    not see each other.

    Look at the range of the sum. The circle is at most 9, which keeps the arrow's digits low. Three cells that all see
    each other make at least 1 + 2 + 3, so their circle is 6 or more, and none of them is above 6. When only one cell of
    an arrow and its circle is empty, add or subtract to fill it.
lesson-arrow-tip =
    Work out the least that each arrow can add up to. Then place the high digits: an arrow of two cells or more has no
    9 along it, and no 1 in its circle.

lesson-kropki-title = Kropki
lesson-kropki-summary = White dots differ by one, and black dots double.
lesson-kropki-idea =
    The usual rules hold. Digits joined by a white dot differ by 1. Of digits joined by a black dot, one is double the
    other. In the puzzles made here not every possible dot is shown, so an edge with no dot tells you nothing.

    A black dot joins 1 and 2, 2 and 4, 3 and 6, or 4 and 8, so it never touches a 5, 7 or 9. Any digit leaves at most
    two partners across a dot. Across a white dot, a 1 needs a 2, and a 9 needs an 8.
lesson-kropki-tip =
    Begin at dots that touch a digit. Then look for three cells of one house that are joined by two black dots: they are
    1, 2 and 4, or 2, 4 and 8.

lesson-xv-title = XV
lesson-xv-summary = An X adds up to 10, and a V to 5.
lesson-xv-idea =
    The usual rules hold. Digits joined by an X add up to 10, and digits joined by a V add up to 5. In the puzzles made
    here every X and V is shown, so two cells with a bare edge between them add up to neither.

    A V joins 1 and 4, or 2 and 3. An X joins 1 and 9, 2 and 8, 3 and 7, or 4 and 6. So one digit on either mark gives
    you the other, and a 5 never touches a mark.
lesson-xv-tip =
    Fill in the partners of the givens first. Then use the bare edges: next to a 3 with no mark, there is neither a 2
    nor a 7.

lesson-whispers-title = German whispers
lesson-whispers-summary = Neighbours on a green line differ by at least 5.
lesson-whispers-idea =
    The usual rules hold. On a 9×9 board, digits that follow each other along a green whisper line differ by at least
    5. A smaller board has a smaller gap, which its rules give.

    No digit is that far from 5, so 5 is never on a line. The others are low, 1 to 4, or high, 6 to 9, and highs and
    lows take turns along a line. A 4 can only be next to a 9, and a 6 only next to a 1.
lesson-whispers-tip =
    One digit tells you which cells of its whole line are low and which are high, so colour them. A 4 or a 6 cannot lie
    between two cells that see each other.

lesson-renban-title = Renban
lesson-renban-summary = A purple line holds a run of digits, in any order.
lesson-renban-idea =
    The usual rules hold. A purple renban line holds consecutive digits in any order, with none repeated. A line of four
    cells could read 5, 3, 6, 4.

    One digit keeps the rest close: on a line of three cells, the others are within 2 of it. A 1 or a 9 decides the whole
    run. And if a line has two digits with a gap between them, it must have every digit in that gap.
lesson-renban-tip =
    List the runs that a line could be, and see which digits are in all of them. A line of five cells or more always has
    a 5.

lesson-sandwich-title = Sandwich
lesson-sandwich-summary = A clue adds up the digits between the 1 and the 9.
lesson-sandwich-idea =
    The usual rules hold. A number outside the grid is the sum of the digits that lie between the 1 and the 9 in that row
    or column. The 1 and the 9 are the crusts: they come in either order, and are not counted. On a smaller board, the
    highest digit takes the place of the 9.

    A sum tells you how far apart the crusts can be. With 0 they are side by side, and with 2, 3 or 4 there is one cell
    between them. With 35 they are at the two ends. Where few ways to meet a clue are left, list them: a candidate that is
    in none of them goes.
lesson-sandwich-tip =
    Find the crusts first, starting from the largest sums and from lines that already have a 1 or a 9. Colour the cells
    that can be neither.
