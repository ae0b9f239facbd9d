### Almost locked sets. Each has a $number, from 1 to 3.

als-doubly-linked-name = ALS-XZ, doubly linked
als-look = Look for { $count } sets of cells that each have one more candidate than cells. Start with { $cells }.
als-name =
    { $number ->
        [1] first set
        [2] second set
       *[3] third set
    }
als-cell = The { als-name } is the single cell { $cell }, which is { $digits }.
als-set = The { als-name } is { $cells }, in { $house }. They have { $width } candidates between them: { $digits }.
als-almost =
    Each set is almost locked: it has one more candidate than it has cells. If it loses one digit, it needs all the
    others.

## From the first set to the last

als-suppose = Suppose the first set has no { $digit }: { are-not }.
als-loses = Each { $digit } of the { als-name } { sees } that { $digit }, so the set loses it: { are-not }.
als-needs =
    { $size ->
        [1] Then { $holders } is { $digit }.
       *[other] Then that set needs all its other digits, and its { $digit } must be in { $holders }.
    }
als-ends = So the first set or the { als-name } has { a-digit }, in { $places }.

## Two sets with two $links

als-link = Every { $digit } of the first set { sees } every { $digit } of the second, so only one set can have it.
als-two-links =
    Neither set can lose both { $links }, so each has one of them and loses the other. Each then needs all its other
    digits.
als-two-links-shared = A cell cannot be { $links } if it { sees } all of that digit's places in both sets.
als-two-links-others = A cell cannot have another digit of a set if it { sees } all of that digit's places in that set.

## Sue de Coq

sue-de-coq-look =
    Look where { $line } crosses { $region }, for two cells with four candidates or more between them, or three with five
    or more.
sue-de-coq = Where { $line } crosses { $region }, { $cells } have only the candidates { $digits } between them.
sue-de-coq-side =
    { $cells-count ->
        [one] Elsewhere in { $house }, { $cells } has only { $digits }.
       *[other] Elsewhere in { $house }, { $cells } have only { $digits } between them.
    }
sue-de-coq-count =
    That makes { $size } cells and { $size } digits. No digit can repeat among them, since each one's places all lie in
    { $line } or all in { $region }. So each is used once.
sue-de-coq-count-twice =
    That makes { $size } cells. Only { $twice } can repeat among them, once in each house. There are just enough digits to
    fill the cells, so each is used as often as it can be.
sue-de-coq-supply = { CAPITAL($house) } gets its { $digits } from these cells, which leaves none for its other cells.
