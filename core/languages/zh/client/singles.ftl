finish = 一键填完
cost = 算一次提示
cost-while = { $sign } · 1次提示
offered = 剩余格子都能直接出数。顶栏中有“一键填完”。
shared-title = 替所有人填完？
shared-warning = 这会填上最后{ $cells }格，结束本局，并算作一次提示。
agree = 填完
more = 只靠直接出数解不完这个盘面。
