label =
    { $count ->
        [1] 这一格
       *[other] 这{ $count }格
    }
set = 填入
disqualify = 划掉
plural = 所有{ $digit }
