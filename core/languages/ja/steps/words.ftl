### Forms. A clause is `topic` (r1c1は5), `subject` (r1c1が5), `verb` (r1c1に5が入る) or `polite` (r1c1に5が入ります).
### A candidate is `put` (r1c1に5). A list is `dots` (2・7), or `all`, which reads "or" as "and" before a negative,
### or `sets`, which is `all` for sums, where a ・ would look like a times sign.

candidate =
    { $form ->
        [put] { $cell }に{ $digit }
       *[other] { $cell }の{ $digit }
    }
a-digit = { $digit }
spelled =
    { $count ->
        [0] 0
       *[other] { $count }
    }

list-and =
    { $form ->
        [topic] { $head }、{ $next }
        [subject] { $head }、{ $next }
        [dots] { $head }・{ $next }
       *[other] { list-nouns }
    }
# Joins nouns by "and".
list-nouns =
    { $count ->
        [2] { $head }と{ $next }
       *[other] { $head }・{ $next }
    }
list-or =
    { $form ->
        [all] { list-nouns }
        [sets] { $count ->
            [2] { $head }と{ $next }
           *[other] { $head }、{ $next }
        }
        [dots] { $head }・{ $next }
       *[other] { $count ->
            [2] { $head }か{ $next }
           *[other] { $place ->
                [middle] { $head }・{ $next }
               *[last] { $head }・{ $next }のいずれか
            }
        }
    }
list-plain = { $head }、{ $next }
list-clauses = { $head }、{ $next }
list-alternatives =
    { $form ->
        [all] { $head }、{ $next }
       *[other] { $head }、または{ $next }
    }
list-sentences = { $head }{ $next }
list-removals = { $head }、{ $next }

removal = { $cells }から{ $digits }
is =
    { $form ->
        [subject] { $cell }が{ $digit }
        [verb] { $cell }に{ $digit }が入る
        [polite] { $cell }に{ $digit }が入ります
       *[topic] { $cell }は{ $digit }
    }
is-not =
    { $form ->
        [subject] { $cell }が{ $digit-as-all }以外
        [verb] { $cell }に{ $digit-as-all }が入らない
        [polite] { $cell }に{ $digit-as-all }は入りません
       *[topic] { $cell }は{ $digit-as-all }以外
    }
are-not =
    { $form ->
        [subject] { $cells }が{ $digit-as-all }以外
        [verb] { $cells }に{ $digit-as-all }が入らない
        [polite] { $cells }に{ $digit-as-all }は入りません
       *[topic] { $cells }は{ $digit-as-all }以外
    }
seen-are-not = { seen-cells }に{ $digit-as-all }は入りません
# The same, before ので.
seen-are-not-plain = { seen-cells }に{ $digit-as-all }は入らない
# The $cells, with the house that they share with what rules them out.
seen-cells =
    { $via-count ->
        [0] { $cells }
       *[other] 同じく{ $via }にある{ $cells }
    }
sees =
    { $board ->
        [plain] と同じ行・列・ブロックにある
       *[other] から見える
    }
# The same, before ます.
sees-stem =
    { $board ->
        [plain] と同じ行・列・ブロックにあり
       *[other] から見え
    }
ruled-out =
    { $holders-count ->
        [2] その両方
       *[other] そのすべて
    }{ sees }マスに{ $digit }は入りません。{ $gone }を除外できます

where-digit-look = { $houses }で{ $digit }が入る場所に注目しましょう。
so-one-of-them = つまり、{ $holders }が{ $digit }です。どの場合でも、{ ruled-out }。
chain-ends = つまり、{ $cells }に{ $digit }が入らなければ、{ $end }に入ります。少なくともどちらかには{ $digit }が入ります。
chain-ends-removing =
    { $holders-count ->
        [1] { $holders }
        [2] { $holders }の両方
       *[other] { $holders }のすべて
    }{ sees }マスに{ $digit }は入りません。{ $gone }を除外できます。
loop-joint = どちらの場合も{ $either-as-subject }なので、{ $victims }が消えます。
relies-on = 同じ数字を入れられないマス同士を「互いに見える」といいます。ここでは、{ $clues }によって互いに見えるマスもあります。
so-remove = よって、{ $gone }を除外できます。
also-remove = さらに、{ $gone }を除外できます。
direct-single = { $house }で{ $digit }が入る場所は{ $places-as-all }だけでした。そのうち残るのは1か所なので、{ $cell }は{ $digit }です。
leaves-single = これで{ $house }の{ $digit }が入る場所は1か所になるので、{ $cell }は{ $digit }です。
