clue-look = { $clue }に注目しましょう。
clue-cells-look = { $clue }を思い出しながら、{ $cells }に注目しましょう。
going-by =
    { $noted ->
        [yes] 候補から考えると
       *[no] 今の盤面では
    }
bound =
    { $what }は{ $number }{ $least ->
        [yes] 以上
       *[no] 以下
    }

so-is = よって、{ $cell }は{ $digit }です。
so-not = よって、{ $cells }に{ $digit-as-all }は入りません。
share = { $cells }は{ $digits }
so-keep = よって、{ $shares }に絞られます。
also-keep = さらに、{ $shares }に絞られます。

partners-only = { $cell }は{ $digits }なので、相手になれるのは{ $partners-as-all }だけです。
partners-barred = { $cell }は{ $digits }なので、{ $barred-as-all }は相手になれません。
partners-none =
    { $clue-kind ->
        [whisper] { $digits-as-all }には、それだけ離れた数字がありません。
        [difference] { $digits-as-all }には、それだけ離れた数字がありません。
        [ratio] { $digits-as-all }には、その比になる相手がありません。
        [xv] { $digits-as-all }には、足してその和になる別の数字がありません。
       *[other] { $victims-as-put }を入れると、相手になる数字がありません。
    }
partners-none-nor = { $clues }についても同様です。
partners-none-anywhere = 同じ種類の手がかりは、すべて同様です。
partner-shared = { $cell }が{ $digit }なら、{ $ends }はどちらも{ $partner }になります。しかし、この2マスは互いに見えるので、同じ数字は入りません。

climb =
    { $anchor }です。そこから{ $noted ->
        [yes] 候補に沿って
       *[no] { "" }
    }{ $upward ->
        [yes] 大きいほうへ
       *[no] 小さいほうへ
    }数えていくと、{ $bounds-as-topic }です。
climb-also = その先は、{ $bounds-as-topic }です。
side =
    { $cells }は{ $is_low ->
        [yes] 小さい数字
       *[no] 大きい数字
    }
highs-and-lows = 小さい数字（{ $low }）同士でも、大きい数字（{ $high }）同士でも、差が足りません。そのため、大小が交互に並びます。
highs-and-lows-known = { going-by }、{ $known }なので、{ $sides-as-topic }です。

required-once =
    { $others-count ->
        [0] { $digit }が入る場所は{ $cell }しか残っていません。
       *[other] { $others-as-all }の候補に{ $digit }はありません。
    }
required-places =
    { $digits-count ->
        [1] { $digits }は{ $places }に入る
       *[other] { $digits }はそれぞれ{ $places }に入る
    }
required-in-house = { required-places }ので、{ $house }のほかのマスには入りません。
required-seen =
    { required-places }ので、{ $places-count ->
        [2] その両方
       *[other] そのすべて
    }から見えるマスには入りません。
required-by-trial =
    候補から考えると、{ $partly ->
        [yes] { $places }に{ $digit }が入らなければ
       *[no] { $digit }を使わなければ
    }、この手がかりを満たせません。
required-by-house = { $house }の{ $digit }は、必ず{ $places }に入ります。
required-by-house-barring = どの場合でも、{ $victims-as-put }を入れると、この手がかりを満たせません。

leftovers-look = { $lines }と{ $regions }を比べてみましょう。
leftovers = どの行・列・エリアにも各数字が1つずつ入るので、{ $lines }と{ $regions }には同じ数字がそろいます。
leftovers-sides = 共通のマスを除いた残りの数字も一致します。一方は{ $inside }、もう一方は{ $outside }です。
leftovers-holding = 一方の{ $holders }に{ $digits }があるので、もう一方にも同じ数字が必要です。
leftovers-lacking = { $cells }に{ $digits-as-all }は入らないので、もう一方のどのマスにも入りません。

sandwich-empty = つまり、{ $crusts }は隣り合います。
sandwich-fillings = { going-by }、挟まれる数字は{ $sets-as-sets }だけで、その長さは{ sandwich-span }です。
sandwich-lengths = { going-by }、その長さは{ sandwich-span }です。
# The $lengths, counted in cells.
sandwich-span =
    { $lengths-count ->
        [1] { $lengths }マス
        [2] { $lengths }マス
       *[other] { $lengths-as-dots }マスのいずれか
    }
sandwich-crust = { $digit }は{ $places }
sandwich-crusts = すると、{ $places }に絞られます。
sandwich-both-crusts = すると、{ $crusts }が入る場所は{ $places-as-all }だけになります。
sandwich-other-crust = { $placed }にあるので、{ $open }に入ります。
sandwich-inside =
    { $length ->
        [0] { $first }と{ $last }に、ほかの数字は入りません。
       *[other] 合計に使う数字は{ $first }と{ $last }の間に、それ以外の数字は外側に入ります。
    }
sandwich-anywhere = サンドイッチがどの位置にあっても、合計に使う数字は内側に、それ以外の数字は外側に入ります。
ways-x-sum = { going-by }、足す数字の組は{ $sets-as-sets }だけです。
ways-x-sum-order = 式の最初の数字が先頭に入り、残りが順不同で続きます。それ以外の数字は、その後ろに入ります。
ways-x-sum-many = { going-by }、これが成り立つのは{ $cell }が{ $first }のときだけで、足すマスに入る数字も限られます。
ways-skyline = { going-by }、見える数字の並びは{ $sets-as-sets }だけで、ほかの数字はより大きい数字の後ろに隠れます。
ways-skyscraper = { $victims-as-put }を入れると、見える数字の個数が合いません。
ways-quadruple = { going-by }、{ $victims-as-put }を入れると、これらの数字を入れるマスが足りなくなります。
ways-in-threes = そのため、ライン上には3マスごとに同じ種類の数字が入ります。
ways-in-order = { going-by }、この順序に合うのは、{ $shares }という場合だけです。
ways-ends =
    { going-by }、{ $victims-as-put }を入れると、反対の端をどの数字にしても、{ $is_between ->
        [yes] 間のマスを埋められません
       *[no] 差が足りないか、内側のマスを埋められません
    }。
ways-known-ends = 両端は{ $ends }です。
ways-inner =
    { going-by }、両端に入るどの2つの数字を選んでも、{ $is_between ->
        [yes] { $digits-as-all }はその間の値になりません
       *[no] { $digits-as-all }はその範囲の外の値になりません
    }。
ways-indexer = つまり、{ $cell }の数字は{ $digit }の位置を表します。
ways-indexer-agreeing = { going-by }、両者が一致するのは、{ $cell }が{ $digits }で、{ $digit }が{ $places }に入る場合だけです。
ways-other = { going-by }、{ $victims-as-put }を入れると、この条件を満たせません。
