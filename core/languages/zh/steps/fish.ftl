fish = { $bases }各缺一个{ $digit }，而且都只能填在{ $covers }。
fish-removing =
    { $along-kind ->
        [row] 这些{ $digit }必须位于不同的列，所以正好占满{ fish-all }列。这些列的其他格都不能是{ $digit }：删去{ $gone }。
       *[column] 这些{ $digit }必须位于不同的行，所以正好占满{ fish-all }行。这些行的其他格都不能是{ $digit }：删去{ $gone }。
    }
fish-all = 那{ $size }
