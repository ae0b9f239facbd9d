aligned-look = { $cells }に同時に入る数字の組み合わせはどれでしょう？
aligned =
    { $cell }が{ $digit }だと仮定し、{ $board ->
        [plain] 行・列・ブロックで
       *[other] 互いに見えるマスで
    }数字が重複しないような{ $others }の埋め方をすべて試します。
aligned-case =
    { $watcher }は{ $digits }で、この{ $cells-count ->
        [2] 2マスの両方
       *[other] 3マスすべて
    }{ sees-stem }ます。{ $combinations }を選ぶと、このマスの候補がなくなります。
aligned-also = { $combinations }を選んでも、候補がなくなります。
aligned-none-left = 埋め方が1つも残らないので、{ $gone }を除外できます。
