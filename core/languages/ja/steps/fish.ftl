fish = { $bases }にはそれぞれ{ $digit }が必要ですが、入る場所は{ $covers }にしかありません。
fish-removing =
    { $along-kind ->
        [row] 各行の{ $digit }は別々の列に入るので、この{ fish-all }の列に1つずつ入ります。これらの列のほかのマスに{ $digit }は入りません。{ $gone }を除外できます。
       *[column] 各列の{ $digit }は別々の行に入るので、この{ fish-all }の行に1つずつ入ります。これらの行のほかのマスに{ $digit }は入りません。{ $gone }を除外できます。
    }
fish-all =
    { $size-count ->
        [2] 両方
       *[other] { $size }つすべて
    }
