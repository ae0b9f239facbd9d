cell-options = { $cell }は{ $digits }です。

wing-look = { $pivot }と、そのマス{ sees }、候補が2つのマスに注目しましょう。
wing-pincer = { $pivot }が{ $digit }なら、{ seen-cells }は{ $digit }ではないので{ $other }になります。
wing-pivot = それ以外の場合は、{ $pivot }自身が{ $digit }です。

large-wing-look = { $tip }に注目し、{ $house }で候補が合わせて{ $width }種類しかない{ $size }マスを探しましょう。
large-wing = { $house }にある{ $body }の{ $size }マスの候補は、合わせて{ $digits }の{ $width }種類だけです。
large-wing-seen =
    この{ $size }マスのうち{ $taken }が入るのは{ $seen }だけで、{ $tip }は{ $seen-count ->
        [1] そのマス
       *[other] そのすべて
    }{ sees-stem }ます。
large-wing-one-link = そのため、{ $tip }が{ $taken }なら、この{ $size }マスではその数字を使えず、{ $rest }をすべて使うことになります。
large-wing-either-way = つまり、{ $tip }が{ $digit }になるか、そうでなければ{ $places }が{ $digit }になります。
large-wing-two-links = そのため、{ $tip }がどちらの数字でも、この{ $size }マスではその数字を使えず、残りの数字をすべて使うことになります。
large-wing-locked = すると、合わせて{ $width }マスに{ $width }種類の数字が1つずつ入ります。
large-wing-removing = どの数字も、その中の候補位置すべて{ sees }マスには入りません。{ $gone }を除外できます。
