naked-set-look = { $house }で、候補が合わせて{ $size }種類しかない{ $size }マスを探しましょう。
naked-set = { $cells }の候補は、合わせて{ $digits }だけです。
naked-set-removing = この{ $size }マスで{ $size }つの数字を使い切るので、{ $house }のほかのマスには入りません。{ $gone }を除外できます。
scattered-set-look = すべて互いに見えていて、候補が合わせて{ $size }種類しかない{ $size }マスを探しましょう。
scattered-set-removing = これらはすべて互いに見えるので、この{ $size }つの数字を使い切ります。どの数字も、その中の候補位置すべてから見えるマスには入りません。{ $gone }を除外できます。

hidden-set-look = { $house }で{ $digits }が入る場所に注目しましょう。
hidden-set = { $house }には{ $digits }が必要ですが、入る場所は{ $cells }しかありません。
hidden-set-fills = この{ $size }つの数字で{ $size }マスが埋まるので、そこにほかの数字は入りません。
hidden-set-removing = { hidden-set-fills }{ $gone }を除外できます。
