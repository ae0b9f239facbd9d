locked-places = 在{ $base }中，{ $digit }只能填在{ $places }。
locked-cover = 这些格子都属于{ $cover }，其中必有一格是{ $digit }。所以{ $cover }的其他格都不能是{ $digit }。
locked-cover-removing = 这些格子都属于{ $cover }，其中必有一格是{ $digit }。所以{ $cover }的其他格都不能是{ $digit }：删去{ $gone }。
common-peers =
    无论是哪一格，同时能看到{ $places-count ->
        [2] 这两格
       *[other] 这几格
    }的格子都不能是{ $digit }：删去{ $gone }。
