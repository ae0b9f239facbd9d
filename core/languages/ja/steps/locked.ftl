locked-places = { $base }で{ $digit }が入る場所は、{ $places-as-all }だけです。
locked-cover = これらのマスはすべて{ $cover }にあり、どれかが{ $digit }です。よって、{ $cover }のほかのマスに{ $digit }は入りません。
locked-cover-removing = { locked-cover }{ $gone }を除外できます。
common-peers =
    { $places-count ->
        [2] どちらに入っても、その両方
       *[other] どこに入っても、そのすべて
    }から見えるマスに{ $digit }は入りません。{ $gone }を除外できます。
