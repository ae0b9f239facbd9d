sashimi-technique =
    { $technique ->
        [finned_x_wing] 退化X-Wing
        [finned_swordfish] 退化剑鱼
       *[other] 退化水母
    }
finned-look = 看看{ $digit }在{ $houses }中能填在哪里。这些位置几乎都是对齐的。
finned = { $bases }各缺一个{ $digit }。它能填的位置都在{ $covers }，只有{ $count }处例外。
finned-fins = 例外的是{ $fins }，称为“鳍”。
finned-without =
    { $fins-count ->
        [1] 如果鳍不是{ $digit }，{ finned-supply }。
       *[other] 如果鳍都不是{ $digit }，{ finned-supply }。
    }
finned-supply =
    { $along-kind ->
        [row] 这{ $size }行的{ $digit }就正好占满{ fish-all }列，这些列的其他格都不能是{ $digit }
       *[column] 这{ $size }列的{ $digit }就正好占满{ fish-all }行，这些行的其他格都不能是{ $digit }
    }
finned-with =
    { $fins-count ->
        [1] 如果鳍是{ $digit }，{ sees }它{ sees-end }的格子就都不能是{ $digit }。
       *[other] 如果某个鳍是{ $digit }，{ sees }这个鳍{ sees-end }的格子就都不能是{ $digit }。
    }
finned-either-way = 无论哪种情况，{ $covers }的其他格只要{ sees }{ finned-all }{ sees-end }，就不能是{ $digit }：删去{ $gone }。
finned-all =
    { $fins-count ->
        [1] 鳍
       *[other] 每一个鳍
    }
