chain-look = { $supposition-as-verb }としたら、どうなるでしょう？
chain-suppose =
    { $turn ->
        [first] まず、{ $supposition-as-verb }と仮定します。
        [later] 次に、{ $supposition-as-verb }と仮定します。
       *[only] { $supposition-as-verb }と仮定します。
    }

link-left =
    { $choice ->
        [cell] このマスは{ $placed }になります
       *[house] { $house }の{ $digit }は{ $cell }に入ります
    }
link-restated =
    { $choice ->
        [cell] すると、{ $cell }は唯一残った候補の{ $placed }になります。
       *[house] すると、ほかに場所がないので、{ link-left }。
    }
link-supposed = 仮定より{ $cells }に{ $digit-as-all }は入らないので、{ link-left }。
link-next = すると、{ seen-are-not-plain }ので、{ link-left }。
link-in-cell = すると、{ $cells }に{ $digit-as-all }は入らなくなるので、{ link-left }。
link-because = { $causes-as-subject }なので、{ seen-cells }に{ $digit-as-all }は入らず、{ link-left }。
link-recalled = ここまでで{ $cells }に{ $digit-as-all }は入らないとわかったので、{ link-left }。
link-locked-cell = ここで{ $cell }は{ $digits }になり、どの場合も{ $victims }が消えます。
link-locked-house = ここで{ $house }の{ $digit }は{ $cells }に入り、どの場合も{ $victims }が消えます。
link-locked-also = どの場合も、さらに{ $victims }が消えます。
link-seen = { $cause-as-subject }なので、{ facts-told }。
facts-next = すると、{ facts-told }。
facts-recalled = 先ほど見たとおり、{ facts-told }。
facts-also = また、{ facts-told }。
# The $facts, as the end of a sentence.
facts-told =
    { $facts-count ->
        [1] { $facts-as-polite }
       *[other] { $facts-as-topic }です
    }

clue-next = すると、{ $clue }により{ $victims }が消えます。
clue-also = さらに、{ $victims }も消えます。
clue-because = { $causes-as-subject }なので、{ $clue }により{ $victims }が消えます。
clue-broken-next = しかし、これでは{ $clue }の条件を満たせません。
clue-broken-because = しかし、{ $causes-as-subject }なので、{ $clue }の条件を満たせません。

either-digit = { $cell }が{ $one }か{ $other }
either-cell = { $one }か{ $other }が{ $digit }
either = { $one-as-subject }、または{ $other-as-subject }
loop-closing = { strong-link-closing }
chain-ends-differ = つまり、{ $start-as-verb }なら、{ $end-as-polite }。「{ $one-as-subject }」と「{ $end-as-subject }」の少なくとも一方が成り立ちます。
chain-ends-see = もし{ $cell }が{ $digit }なら、どちらも成り立ちません。このマスに{ $own }は入らず、このマス{ sees }{ $other }に{ $digit }は入らないからです。
chain-ends-by-clues = { $clues }を考えると、どちらの場合も{ $victims }が消えます。
chain-ends-by-many-clues = 周りの手がかりを考えると、どちらの場合も{ $victims }が消えます。
w-wing-look = 同じ2つの候補を持つ{ $twins }に注目しましょう。
w-wing-twins = { $twins }は、どちらも{ $digits }です。

true-or-false-look = { $supposition-as-verb }場合とそうでない場合で、それぞれどうなるでしょう？
true-or-false = { $supposition-as-verb }か、そうでないかのどちらかです。
cell-cases-look = { $cell }の候補を順に試しましょう。
house-cases-look = { $house }で{ $digit }が入る場所を順に試しましょう。
house-cases = { $house }の{ $digit }は、{ $cells }に入ります。
case-conclusion = すると、{ seen-are-not }。
cases-agree = どれかの場合が必ず成り立ち、どの場合も結論は同じなので、{ verdict }。
clash-with-supposition = しかし、これは仮定と矛盾します。
clash-in-cell = しかし、{ $cell }に{ $one }と{ $other }の両方は入りません。
clash-in-house = しかし、これでは{ $house }の{ $one }と{ $other }で{ $digit }が重複します。
clash-with-clue = しかし、これでは{ $cell }が{ $digit }であり、かつ{ $digit }ではないことになります。
supposition-wrong = よって仮定は誤りで、{ verdict }。
verdict =
    { $holds ->
        [yes] { $cell }は{ $digit }です
       *[no] { $cell }から{ $digit }を除外できます
    }
