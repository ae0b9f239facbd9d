waiting =
    { $moves ->
        [0] 重新登录后才能访问你的游戏。
       *[other] 有{ $moves }步操作将在你重新登录后保存。
    }
sign-in = 登录
another-players = 这台设备上有另一名玩家留下的{ $moves }步未保存的操作。以该玩家的身份登录即可保存游戏。
refused = 这台设备上有{ $moves }步操作未能保存。游戏可能已被删除或损坏，也可能你已不在其中。
full = 这台设备上有{ $moves }步操作要等服务器有空间才能保存。{ $why }
open = 打开
discard = 丢弃
discard-title = 丢弃{ $moves }步操作？
discard-detail = 它们只存在于这台设备上。
