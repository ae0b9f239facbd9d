statement =
    { $clue-kind ->
        [cage] { $clue }内，数字之和为{ $value }。
        [arrow] { $clue }上，数字之和等于圆圈里的数。
        [double_arrow] { $clue }上，中间各数之和等于两端之和。
        [region_sum] { $clue }在经过的每个区域内，数字之和都相等。
        [zipper] { $clue }上，与中点等距的每对数字之和都相等。如果正中有一格，这一格就是这个和。
        [little_killer] { $clue }上，数字之和为{ $value }，数字可以重复。
        [difference] { $clue }表示两侧数字相差{ $value }。
        [ratio] { $clue }表示一侧数字是另一侧的{ $value ->
            [2] 两倍
           *[other] { $value }倍
        }。
        [xv] { $clue }表示两侧数字之和为{ $value }。
        [nonconsecutive] 中间没有圆点的相邻两格，数字不能连续。
        [negative_ratio] 黑点已全部标出，所以中间没有圆点的相邻两格，不成黑点所表示的倍数关系。
        [negative_xv] X和V已全部标出，所以没有标记的相邻两格，数字之和不是5，也不是10。
        [maximum] { $clue }比相邻的格子都大。
        [minimum] { $clue }比相邻的格子都小。
        [clone] { $clue }中，每一格都与对应格的数字相同。
        [palindrome] { $clue }从两端读起来都一样。
        [quadruple] { $clue }周围的格子必须包含{ $digits }。
        [thermometer] { $clue }上，数字依次增大。
        [slow_thermometer] { $clue }上，数字只能增大或不变。
        [whisper] { $clue }上，相邻数字至少相差{ $value }。
        [renban] { $clue }上是一组连续的数字，顺序不限。
        [nabner] { $clue }上，任意两个数字既不相同，也不连续。
        [between] { $clue }上，中间各数严格介于两端的数字之间。
        [lockout] { $clue }两端至少相差{ $half }，中间各数都在两端围成的范围之外。
        [entropic] { $clue }上，任意连续三格都是小、中、大数各一个。
        [modular] { $clue }上，任意连续三格除以3的余数各不相同。
        [sandwich] { $clue }表示：夹在1和{ $size }之间的数字之和为{ $value }。
        [x_sum] 对于{ $clue }，第一个数字表示要把几个数字相加（含它自己）。它们的和为{ $value }。
        [skyscraper] 一个数字比它前面的都大，就能被看见。{ $clue }表示能看见{ $value }个。
        [column_indexer] 列索引格的数字指向某一列。同一行中位于那一列的格子，填的是索引格自己的列号。
        [row_indexer] 行索引格的数字指向某一行。同一列中位于那一行的格子，填的是索引格自己的行号。
        [box_indexer] 宫索引格的数字指向本宫的某个位置。那个位置填的是索引格自己在宫内的序号。
       *[other] { $clue }表示：{ $meaning }
    }
