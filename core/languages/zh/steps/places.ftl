cell = r{ $row }c{ $column }
houses =
    第{ $numbers-as-bare }{ $kind ->
        [row] 行
        [column] 列
        [box] 宫
        [region] 区域
       *[disjoint_groups] 同位组
    }

clue =
    { $kind ->
        [rising_diagonal] 副对角线
        [falling_diagonal] 主对角线
        [disjoint_groups] 同位规则
        [extra_region] { $first }处的额外区域
        [anti_knight] 无马规则
        [anti_king] 无缘规则
        [odd] { $first }的奇数标记
        [even] { $first }的偶数标记
        [candidates] { $first }的限定数字
        [maximum] { $first }处的最大格
        [minimum] { $first }处的最小格
        [clone] { $first }处的克隆区
        [quadruple] { $first }与{ $last }之间的四数圈
        [difference] { $first }与{ $last }之间的白点
        [ratio] { $first }与{ $last }之间的黑点
        [xv] { $first }与{ $last }之间的{ $value ->
            [5] V
            [10] X
           *[other] 和值标记
        }
        [nonconsecutive] 不连续规则
        [negative_ratio] 黑点全标规则
        [negative_xv] XV全标规则
        [cage] { $first }处的虚线框
        [arrow] 从{ $first }出发的箭头
        [double_arrow] { $first }到{ $last }的双箭头
        [region_sum] { $first }到{ $last }的区域等和线
        [zipper] { $first }到{ $last }的拉链线
        [thermometer] { $first }到{ $last }的温度计
        [slow_thermometer] { $first }到{ $last }的慢温度计
        [palindrome] { $first }到{ $last }的回文线
        [whisper] { $first }到{ $last }的耳语线
        [renban] { $first }到{ $last }的连数线
        [nabner] { $first }到{ $last }的反连数线
        [between] { $first }到{ $last }的区间线
        [lockout] { $first }到{ $last }的区间外线
        [entropic] { $first }到{ $last }的熵线
        [modular] { $first }到{ $last }的模三线
        [little_killer] 从{ $first }出发的小杀手斜线
        [sandwich] { $line }的三明治和
        [x_sum] { $line }从{ $first }算起的X和
        [skyscraper] { $line }从{ $first }看去的摩天楼线索
        [column_indexer] 列索引规则
        [row_indexer] 行索引规则
        [box_indexer] 宫索引规则
       *[other] { $first ->
            [nowhere] 特殊规则
           *[other] { $first }处的线索
        }
    }

bond =
    { $clue-kind ->
        [anti_knight] 与它相隔一个马步
        [anti_king] 与它斜向相邻
        [disjoint_groups] 与它同属一个同位组
        [cage] 与它同在一个虚线框内
        [extra_region] 与它同在一个额外区域内
       *[other] 与它同在{ $clue }上
    }
