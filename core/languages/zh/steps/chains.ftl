chain-look = 如果{ $supposition }，能推出什么？
chain-suppose =
    { $turn ->
        [first] 先假设{ $supposition }。
        [later] 再假设{ $supposition }。
       *[only] 假设{ $supposition }。
    }

link-left =
    { $choice ->
        [cell] 它只能是{ $placed }
       *[house] { $house }中的{ $digit }只能在{ $cell }
    }
link-restated =
    { $choice ->
        [cell] 那么{ $cell }只能是{ $placed }，这是它仅剩的候选数。
       *[house] 那么{ link-left }，这是它仅剩的位置。
    }
link-supposed = 前面已假设{ are-not }，所以{ link-left }。
link-next = 于是{ seen-are-not }，所以{ link-left }。
link-in-cell = 于是{ $cells }不能再是{ $digit }，所以{ link-left }。
link-because = 由{ $causes-as-if }可知，{ seen-are-not }，所以{ link-left }。
link-recalled = 现在已知{ are-not }，所以{ link-left }。
link-locked-cell = 现在{ $cell }只能是{ $digits }，无论是哪一个，都能排除{ $victims }。
link-locked-house = 现在{ $house }中的{ $digit }只能在{ $cells }，无论在哪一格，都能排除{ $victims }。
link-locked-also = 每种情况还都能排除{ $victims }。
link-seen = 由{ $cause }可知，{ $facts-as-clause }。
facts-next = 于是{ $facts-as-clause }。
facts-recalled = 别忘了，{ $facts-as-clause }。
facts-also = 另外，{ $facts-as-clause }。

clue-next = 于是{ $clue }排除了{ $victims }。
clue-also = 它还排除了{ $victims }。
clue-because = 由于{ $causes-as-if }，{ $clue }排除了{ $victims }。
clue-broken-next = 但这样一来，{ $clue }就无法满足了。
clue-broken-because = 但由于{ $causes-as-if }，{ $clue }就无法满足了。

either-digit = { $cell }是{ $one }或{ $other }
either-cell = { $one }或{ $other }是{ $digit }
either = { $one }或{ $other }
loop-closing = 于是{ seen-are-not }，与假设一致。这就构成了一个环：以上各步要么全部成立，要么全部相反。
chain-ends-differ = 可见，如果{ $start }，那么{ $end }。“{ $one }”和“{ $end }”至少有一个成立。
chain-ends-see = 假如{ $cell }是{ $digit }，两者就都不成立：它自己不能是{ $own }，{ sees }它{ sees-end }的{ $other }也不能是{ $digit }。
chain-ends-by-clues = 结合{ $clues }，无论哪个成立，都能排除{ $victims }。
chain-ends-by-many-clues = 结合周围的线索，无论哪个成立，都能排除{ $victims }。
w-wing-look = 看看{ $twins }，它们的两个候选数完全相同。
w-wing-twins = { $twins }都只能是{ $digits }。

true-or-false-look = 如果{ $supposition }，能推出什么？如果不是呢？
true-or-false = 要么{ $supposition }，要么不是。
cell-cases-look = 逐一尝试{ $cell }的每个候选数。
house-cases-look = 逐一尝试{ $digit }在{ $house }中的每个位置。
house-cases = { $house }中的{ $digit }只能在{ $cells }。
case-conclusion = 于是{ seen-are-not }。
cases-agree = 这几种情况必有一种成立，而结论都相同，所以{ verdict }。
clash-with-supposition = 但这与假设正好相反。
clash-in-cell = 但{ $cell }不可能既是{ $one }又是{ $other }。
clash-in-house = 但这样{ $house }就有了两个{ $digit }，分别在{ $one }和{ $other }。
clash-with-clue = 但这样{ $cell }就既是{ $digit }，又不是{ $digit }。
supposition-wrong = 所以假设不成立：{ verdict }。
verdict =
    { $holds ->
        [yes] { $cell }是{ $digit }
       *[no] 删去{ $cell }中的{ $digit }
    }
