sashimi-technique =
    { $technique ->
        [finned_x_wing] サシミX-Wing
        [finned_swordfish] サシミソードフィッシュ
       *[other] サシミジェリーフィッシュ
    }
finned-look = { $houses }で{ $digit }が入る場所に注目しましょう。位置がほぼそろっています。
finned = { $bases }にはそれぞれ{ $digit }が必要です。入る場所は、{ $count }か所の例外を除いて{ $covers }にあります。
finned-fins = 例外は{ $fins }で、これをフィンと呼びます。
finned-without =
    { $fins-count ->
        [1] フィンが{ $digit }でなければ、{ finned-supply }。
       *[other] どのフィンも{ $digit }でなければ、{ finned-supply }。
    }
finned-supply =
    { $along-kind ->
        [row] この{ $size }行の{ $digit }がその{ fish-all }の列に1つずつ入るので、それらの列のほかのマスに{ $digit }は入りません
       *[column] この{ $size }列の{ $digit }がその{ fish-all }の行に1つずつ入るので、それらの行のほかのマスに{ $digit }は入りません
    }
finned-with =
    { $fins-count ->
        [1] フィンが{ $digit }なら、フィン{ sees }マスに{ $digit }は入りません。
       *[other] どれかのフィンが{ $digit }なら、そのフィン{ sees }マスに{ $digit }は入りません。
    }
finned-either-way = どちらの場合も、{ $covers }のほかのマスのうち、{ finned-all }{ sees }マスに{ $digit }は入りません。{ $gone }を除外できます。
finned-all =
    { $fins-count ->
        [1] フィン
       *[other] すべてのフィン
    }
