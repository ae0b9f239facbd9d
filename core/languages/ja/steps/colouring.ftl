colouring-trap-name = シンプルカラーリング（トラップ）
colouring-wrap-name = シンプルカラーリング（ラップ）
colouring-look = ユニット内で{ $digit }が入る場所が2つだけのペアを探し、そのつながりをたどりましょう。
colouring = ユニット内で{ $digit }が入る場所が2つだけなら、どちらか一方だけが{ $digit }です。{ $start }から始めて、そのようなペアを2色に塗り分けます。
colouring-first = 1色目は{ $cells }です。
colouring-second = 2色目は{ $cells }です。
colouring-either = 1色目のマスがすべて{ $digit }で2色目はどれも違うか、その逆かのどちらかです。
colouring-wrap = しかし、{ $one }は{ $other }{ sees }ので、両方が{ $digit }にはなれません。この2マスは同じ色なので、その色のマスはどれも{ $digit }ではありません。
colouring-trap =
    どちらの場合も、両方の色のマス{ sees }マスに{ $digit }は入りません。{ $count ->
        [1] { $one }と{ $other }があるので、{ $cell }がこれに当たります。
       *[other] たとえば、{ $one }と{ $other }があるので、{ $cell }がこれに当たります。
    }
