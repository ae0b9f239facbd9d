unique-loop-look =
    { $size ->
        [4] どのマスにも候補{ $pair }がある長方形を探しましょう。
       *[other] どのマスにも候補{ $pair }があるループを探しましょう。
    }
unique-loop =
    { $cells }はどれも候補{ $pair }を持ち、{ $cells-count ->
        [4] { a-rectangle }
       *[other] 通る行・列・{ $board ->
            [plain] ブロック
           *[other] エリア
        }に2マスずつあるループ
    }になっています。
a-rectangle =
    { $board ->
        [plain] 2つのブロックに収まる長方形
       *[other] 長方形
    }
unique-loop-swapping = もしほかに候補がなければ、この中で2つの数字を入れ替えられるので、解が2つできてしまいます。しかし、解は1つだけです。

grave-look = ほぼすべての空きマスで候補が2つです。それより多いマスに注目しましょう。
grave =
    すると、どの空きマスも候補が2つになり、どの行・列・{ $board ->
        [plain] ブロック
       *[other] エリア
    }でも、足りない数字の入る場所が2か所ずつになります。そのような盤面は解が複数あるか、1つもないかのどちらかですが、この問題の解はちょうど1つです。
grave-extra = { candidate }
grave-extras = 盤面から{ $extras }を除いたとします。
grave-also = さらに、{ $extras }も除きます。

way-out =
    この形を崩せるのは{ $holders }だけなので、{ $holders-count ->
        [1] このマスは
        [2] そのどちらかは
       *[other] そのどれかは
    }必ず{ $extra }です。
escape-one-cell = そこにほかの数字は入りません。{ $gone }を除外できます。
escape-one-digit = どの場合でも、{ ruled-out }。
escape-naked-set = { $cells }には{ $digits-as-all }しか入りません。形を崩すマスと合わせると、{ $house }でこれらの数字を使い切ります。{ $gone }を除外できます。
escape-hidden-set = そのため、この2マスのうち{ $digits-as-all }に使えるのは1マスだけです。{ $house }でこれらの数字が入る場所は、ほかに{ $cells-as-all }しかありません。
escape-hidden-set-removing = これらの数字でその場所がすべて埋まるので、ほかの数字は入りません。{ $gone }を除外できます。
escape-locked-digit = { $house }で{ $digit }が入る場所はこの2マスだけなので、もう一方は{ $digit }です。よって、どちらにもほかの数字は入りません。{ $gone }を除外できます。
